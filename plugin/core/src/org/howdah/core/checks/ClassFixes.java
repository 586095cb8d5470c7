package org.howdah.core.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.EnhancedForStatement;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.ParameterizedType;
import org.eclipse.jdt.core.dom.SimpleType;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.TypeDeclaration;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;
import org.howdah.core.templates.WritableMethods;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Nodes;
import org.howdah.core.types.Part;

/** Fixes to a job's class, which may lie in another file than the mistake. None for a class without source. */
final class ClassFixes {
    private ClassFixes() {}

    static List<QuickFix> instantiable(SourceFile file, ITypeBinding type) {
        String variant = JobFlow.obstacle(type).orElseThrow();
        boolean unfinished =
                Stream.of(type.getDeclaredMethods()).anyMatch(method -> Modifier.isAbstract(method.getModifiers()));
        if (!type.isFromSource() || type.isInterface() || unfinished) {
            return List.of();
        }
        return List.of(new QuickFix(
                Problem.NOT_INSTANTIABLE.text(variant + "Fix", type.getName()),
                edits -> file.declarationOf(type).ifPresent(declaration -> {
                    switch (variant) {
                        case "abstract" ->
                            Nodes.list(declaration.modifiers(), Modifier.class).stream()
                                    .filter(Modifier::isAbstract)
                                    .forEach(edits::remove);
                        case "inner" -> edits.addStatic(declaration);
                        default ->
                            edits.addMethod(
                                    declaration,
                                    "public " + declaration.getName() + "() {" + newFields(declaration, edits) + "}");
                    }
                })));
    }

    /** Adds the Writable methods that a class lacks, and makes the named ones anew. */
    static List<QuickFix> complete(Problem problem, ITypeBinding type, boolean comparable, Set<String> anew) {
        if (!(type.getJavaElement() instanceof IType source) || source.isBinary()) {
            return List.of();
        }
        return List.of(new QuickFix(
                problem.text("fix", type.getName()),
                edits -> edits.put(
                        source, new WritableMethods(source, new NullProgressMonitor()).complete(comparable, anew))));
    }

    static List<QuickFix> changeInput(SourceFile file, ITypeBinding type, int side, Datum right) {
        Part part = Part.of(type).orElseThrow();
        boolean direct = Stream.concat(Stream.of(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .anyMatch(above -> Bindings.name(above).equals(part.role().baseIn(part.api())));
        if (!type.isFromSource() || !direct) {
            return List.of();
        }
        return List.of(new QuickFix(
                Problem.INPUT_TYPE.text(side == 0 ? "keyFix" : "valueFix", type.getName(), right),
                edits -> file.declarationOf(type).ifPresent(declaration -> {
                    String name = edits.type(declaration, right.name());
                    String wrong = Bindings.name(part.input().get(side));
                    for (ParameterizedType generic : Nodes.under(declaration, ParameterizedType.class)) {
                        // The class's own base, and its Context where that is written out.
                        if (generic.resolveBinding() != null
                                && Part.of(generic.resolveBinding()).isPresent()) {
                            edits.replace((ASTNode) generic.typeArguments().get(side), name);
                        }
                    }
                    Stream.of(declaration.getMethods())
                            .filter(method -> method.getName().getIdentifier().matches("map|reduce|getPartition")
                                    && method.parameters().size() > 2)
                            .forEach(method -> typesOf(Code.parameters(method).get(side), method).stream()
                                    .filter(each -> each.resolveBinding() != null
                                            && Bindings.name(each.resolveBinding())
                                                    .equals(wrong))
                                    .forEach(each -> edits.replace(each, name)));
                })));
    }

    /** Those in a parameter's declaration, and of the variables that loop over it. */
    private static List<SimpleType> typesOf(SingleVariableDeclaration parameter, MethodDeclaration method) {
        List<SimpleType> types = new ArrayList<>(Nodes.under(parameter, SimpleType.class));
        Nodes.under(method, EnhancedForStatement.class).stream()
                .filter(loop -> Code.names(loop.getExpression(), parameter.resolveBinding()))
                .forEach(loop -> types.addAll(Nodes.under(loop.getParameter(), SimpleType.class)));
        return types;
    }

    /** readFields fills a nested Writable, so that must exist. */
    private static String newFields(TypeDeclaration declaration, Edits edits) {
        return Stream.of(declaration.getFields())
                .flatMap(field -> Nodes.list(field.fragments(), VariableDeclarationFragment.class).stream())
                .filter(field -> field.getInitializer() == null
                        && field.resolveBinding() != null
                        && !Modifier.isStatic(field.resolveBinding().getModifiers()))
                .filter(field -> Code.is(field.getName(), Bindings.WRITABLE)
                        && Bindings.isInstantiable(field.resolveBinding().getType()))
                .map(field -> field.getName() + " = new "
                        + edits.type(declaration, field.resolveBinding().getType()) + "();")
                .collect(Collectors.joining());
    }
}
