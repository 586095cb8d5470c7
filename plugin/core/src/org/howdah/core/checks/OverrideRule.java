package org.howdah.core.checks;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jdt.core.dom.Annotation;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.TypeDeclaration;
import org.howdah.core.types.Api;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Nodes;
import org.howdah.core.types.Part;
import org.howdah.core.types.Role;

/** Finds a map, reduce, setup or cleanup that Hadoop never calls. */
final class OverrideRule {
    private OverrideRule() {}

    static void check(SourceFile file) {
        for (TypeDeclaration type : file.classes) {
            Part.of(type.resolveBinding())
                    .filter(part ->
                            part.api() == Api.MAPREDUCE && (part.role() == Role.MAPPER || part.role() == Role.REDUCER))
                    .ifPresent(part -> {
                        TaskCode code = new TaskCode(part);
                        Optional<IMethodBinding> stray = code.strayMethod();
                        for (MethodDeclaration method : type.getMethods()) {
                            String name = method.getName().getIdentifier();
                            boolean called = file.calls.stream()
                                    .anyMatch(call -> Code.name(call).equals(name));
                            if (method.resolveBinding() != null
                                    && stray.filter(method.resolveBinding()::isEqualTo)
                                            .isPresent()
                                    && !called) {
                                report(file, code, method, code.methodName());
                            } else if (name.matches("(?i)setup|cleanup")
                                    && !name.matches("[a-z]+")
                                    && method.parameters().size() == 1
                                    && !called) {
                                report(file, code, method, name.toLowerCase(Locale.ROOT));
                            }
                        }
                    });
        }
    }

    private static void report(SourceFile file, TaskCode code, MethodDeclaration method, String right) {
        Part part = code.part();
        boolean fixable = method.parameters().size() == 1
                || (method.parameters().size() == 3 && !part.arguments().isEmpty());
        file.report(
                Problem.NO_OVERRIDE,
                right.equals(code.methodName()) && !Bindings.isAbstract(part.type()),
                method.getName(),
                Problem.NO_OVERRIDE.text("found", part.type().getName(), method.getName(), right),
                fixable && method.getBody() != null
                        ? List.of(new QuickFix(
                                Problem.NO_OVERRIDE.text("fix", right), edits -> mend(edits, part, method, right)))
                        : List.of());
    }

    private static void mend(Edits edits, Part part, MethodDeclaration method, String right) {
        List<SingleVariableDeclaration> parameters = Code.parameters(method);
        edits.replace(method.getName(), right);
        edits.replace(parameters.get(parameters.size() - 1).getType(), "Context");
        if (Nodes.list(method.modifiers(), Annotation.class).stream()
                .noneMatch(each -> each.getTypeName().toString().equals("Override"))) {
            edits.annotate(method, "@Override");
        }
        if (parameters.size() == 3) {
            SingleVariableDeclaration values = parameters.get(1);
            String value = edits.type(method, part.input().get(1));
            edits.replace(
                    parameters.get(0).getType(), edits.type(method, part.input().get(0)));
            edits.replace(values.getType(), part.role() == Role.REDUCER ? "Iterable<" + value + ">" : value);
            if (Code.is(values.getName(), "java.util.Iterator")) {
                String all = Code.freeName("all", method);
                edits.replace(values.getName(), all);
                edits.first(
                        method.getBody(),
                        edits.type(method, "java.util.Iterator") + "<" + value + "> " + values.getName() + " = " + all
                                + ".iterator();");
            }
        }
    }
}
