package org.howdah.core.checks;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.Assignment;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.TypeDeclaration;
import org.eclipse.jdt.core.dom.TypeLiteral;
import org.howdah.core.types.Api;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Nodes;
import org.howdah.core.types.Part;
import org.howdah.core.types.Role;

/** Finds a static field that the driver sets and a task reads. On a cluster they are different JVMs. */
final class StaticRule {
    private static final Map<String, String> GETTERS = Map.of(
            "java.lang.String",
            "%s.get(%s)",
            "int",
            "Integer.parseInt(%s.get(%s))",
            "long",
            "Long.parseLong(%s.get(%s))",
            "double",
            "Double.parseDouble(%s.get(%s))",
            "float",
            "Float.parseFloat(%s.get(%s))",
            "boolean",
            "Boolean.parseBoolean(%s.get(%s))");

    private StaticRule() {}

    static void check(SourceFile file) {
        Set<String> seen = new HashSet<>();
        for (Expression change :
                file.jobs().isEmpty() ? List.<Expression>of() : Nodes.under(file.root, Expression.class)) {
            Optional<IVariableBinding> field =
                    changedBy(change).filter(each -> each.isField() && Modifier.isStatic(each.getModifiers()));
            if (field.isPresent()
                    && isInDriver(file, change)
                    && seen.add(field.get().getKey())) {
                List<TypeDeclaration> readers = tasks(file)
                        .filter(task -> !Code.uses(field.get(), task).isEmpty())
                        .toList();
                if (!readers.isEmpty() && readers.stream().noneMatch(task -> setsItself(task, field.get()))) {
                    report(file, change, field.get(), readers);
                }
            }
        }
    }

    private static void report(
            SourceFile file, Expression change, IVariableBinding field, List<TypeDeclaration> readers) {
        boolean fixable = GETTERS.containsKey(Bindings.name(field.getType()))
                && readers.stream()
                        .allMatch(task -> Part.of(task.resolveBinding())
                                .filter(part -> part.api() == Api.MAPRED
                                        || part.role() == Role.MAPPER
                                        || part.role() == Role.REDUCER)
                                .isPresent());
        file.report(
                Problem.STATIC_FIELD,
                false,
                change,
                Problem.STATIC_FIELD.text(
                        "found", field.getName(), readers.get(0).getName()),
                fixable
                        ? List.of(new QuickFix(
                                Problem.STATIC_FIELD.text("fix", field.getName()),
                                edits -> passAlong(edits, file, field, readers)))
                        : List.of());
    }

    private static void passAlong(Edits edits, SourceFile file, IVariableBinding field, List<TypeDeclaration> readers) {
        String key = "\"" + Bindings.name(field.getDeclaringClass()) + "." + field.getName() + "\"";
        for (JobSetup job : file.jobs()) {
            job.submissions()
                    .forEach(submit -> edits.before(
                            submit,
                            job.configuration() + ".set(" + key + ", String.valueOf("
                                    + edits.type(submit, field.getDeclaringClass()) + "." + field.getName() + "));"));
        }
        for (TypeDeclaration task : readers) {
            boolean old = Part.of(task.resolveBinding()).orElseThrow().api() == Api.MAPRED;
            Optional<MethodDeclaration> setup = Code.method(task, old ? "configure" : "setup", 1);
            String parameter = setup.map(
                            method -> Code.parameters(method).get(0).getName().getIdentifier())
                    .orElse(old ? "job" : "context");
            String statement = edits.type(task, field.getDeclaringClass()) + "." + field.getName() + " = "
                    + GETTERS.get(Bindings.name(field.getType()))
                            .formatted(parameter + (old ? "" : ".getConfiguration()"), key)
                    + ";";
            setup.ifPresentOrElse(
                    method -> edits.first(method.getBody(), statement),
                    () -> edits.addMethod(
                            task,
                            old
                                    ? "@Override\npublic void configure(" + edits.type(task, Code.JOB_CONF)
                                            + " job) {\n" + statement + "\nsuper.configure(job);\n}"
                                    : "@Override\nprotected void setup(Context context) throws "
                                            + edits.type(task, "java.io.IOException") + ", InterruptedException {\n"
                                            + statement + "\nsuper.setup(context);\n}"));
        }
    }

    private static Optional<IVariableBinding> changedBy(Expression expression) {
        if (expression instanceof MethodInvocation call
                && (Code.calls(call, "java.util.Collection", "add|addAll")
                        || Code.calls(call, "java.util.Map", "put|putAll"))) {
            return Code.variable(call.getExpression());
        }
        return expression instanceof Assignment assignment
                ? Code.variable(assignment.getLeftHandSide())
                : Optional.empty();
    }

    private static boolean isInDriver(SourceFile file, Expression change) {
        return Nodes.above(change, MethodDeclaration.class)
                .filter(method -> method.getName().getIdentifier().equals("main")
                        || file.jobs().stream().anyMatch(job -> job.method() == method))
                .isPresent();
    }

    /** A static initializer runs in each JVM too. */
    private static boolean setsItself(TypeDeclaration task, IVariableBinding field) {
        return Nodes.under(task, Expression.class).stream()
                .anyMatch(each -> changedBy(each)
                                .filter(changed -> changed.getKey().equals(field.getKey()))
                                .isPresent()
                        && Nodes.above(each, MethodDeclaration.class)
                                .filter(method ->
                                        method.getName().getIdentifier().equals("main"))
                                .isEmpty());
    }

    /** The classes that this file's jobs run in their tasks. */
    private static Stream<TypeDeclaration> tasks(SourceFile file) {
        return Nodes.under(file.root, TypeLiteral.class).stream()
                .filter(literal -> literal.getParent() instanceof MethodInvocation call
                        && !Code.name(call).equals("setJarByClass"))
                .flatMap(literal -> Code.classLiteral(literal).stream())
                .filter(type -> type.isFromSource()
                        && Part.of(type)
                                .filter(part -> part.role() != Role.INPUT_FORMAT)
                                .isPresent())
                .flatMap(type -> file.declarationOf(type).stream())
                .distinct()
                .filter(task ->
                        file.jobs().stream().noneMatch(job -> job.method().getParent() == task));
    }
}
