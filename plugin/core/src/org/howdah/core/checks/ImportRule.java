package org.howdah.core.checks;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.CastExpression;
import org.eclipse.jdt.core.dom.ClassInstanceCreation;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.ImportDeclaration;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.ParameterizedType;
import org.eclipse.jdt.core.dom.QualifiedName;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.TypeDeclaration;
import org.eclipse.jdt.core.dom.TypeLiteral;
import org.howdah.core.types.Api;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Nodes;
import org.howdah.core.types.Part;

/** Finds an import that chose another library's type, or the other API's. */
final class ImportRule {
    private ImportRule() {}

    static void check(SourceFile file) {
        for (ImportDeclaration each : Nodes.list(file.root.imports(), ImportDeclaration.class)) {
            if (!each.isStatic() && each.resolveBinding() instanceof ITypeBinding type) {
                Optional<Api> api = Api.of(type);
                if (api.isPresent()) {
                    Api other = api.get() == Api.MAPRED ? Api.MAPREDUCE : Api.MAPRED;
                    if (uses(file, type).anyMatch(use -> needs(file, use, type, other))) {
                        report(file, Problem.MIXED_API, each, other);
                    }
                } else if (!Bindings.name(type).startsWith("org.apache.hadoop.")
                        && !type.isFromSource()
                        && uses(file, type).anyMatch(use -> isTakenForHadoops(file, use, type))) {
                    report(file, Problem.WRONG_IMPORT, each, Api.MAPREDUCE);
                }
            }
        }
    }

    private static Stream<SimpleName> uses(SourceFile file, ITypeBinding type) {
        String simple = type.getErasure().getName();
        return Nodes.under(file.root, SimpleName.class).stream()
                .filter(name -> name.getIdentifier().equals(simple) && !(name.getParent() instanceof QualifiedName));
    }

    private static void report(SourceFile file, Problem problem, ImportDeclaration wrong, Api api) {
        PreferredTypes.find(
                        file.project(), Signature.getSimpleName(wrong.getName().toString()), api)
                .filter(right -> !right.equals(wrong.getName().toString()))
                .ifPresent(right -> file.report(
                        problem,
                        true,
                        wrong.getName(),
                        problem.text("found", wrong.getName()),
                        List.of(new QuickFix(
                                problem.text("fix", right), edits -> edits.replace(wrong.getName(), right)))));
    }

    private static boolean isTakenForHadoops(SourceFile file, SimpleName use, ITypeBinding type) {
        ASTNode user = use.getParent().getParent();
        if (user instanceof ClassInstanceCreation creation && creation.getType() == use.getParent()) {
            return file.fails(creation.getType())
                    || (creation.resolveConstructorBinding() == null
                            && file.fails(creation)
                            && !type.getName().equals("Job"));
        }
        if (!type.getName().equals("Text") || Bindings.is(type, Bindings.WRITABLE)) {
            return false;
        }
        boolean inPart = user instanceof ParameterizedType generic
                && generic.getParent() instanceof TypeDeclaration
                && generic.resolveBinding() != null
                && Part.of(generic.resolveBinding()).isPresent();
        return inPart
                || (user instanceof TypeLiteral
                        && user.getParent() instanceof MethodInvocation call
                        && JobSetup.slotOf(call).isPresent());
    }

    /** Whether this use of a name can only mean the other API's type. */
    private static boolean needs(SourceFile file, SimpleName use, ITypeBinding type, Api other) {
        ASTNode whole =
                use.getParent().getParent() instanceof ParameterizedType generic && generic.getType() == use.getParent()
                        ? generic
                        : use.getParent();
        if (whole.getParent() instanceof TypeDeclaration declaration && !declaration.isInterface()) {
            return (whole.getLocationInParent() == TypeDeclaration.SUPERCLASS_TYPE_PROPERTY) == type.isInterface();
        }
        if (whole.getParent() instanceof CastExpression cast && cast.getExpression() instanceof MethodInvocation call) {
            return use.getIdentifier().equals("FileSplit")
                    && Code.calls(call, other.type(other == Api.MAPRED ? "Reporter" : "MapContext"), "getInputSplit");
        }
        ASTNode user = whole.getParent() instanceof TypeLiteral literal ? literal.getParent() : whole;
        String job = other == Api.MAPRED ? Code.JOB_CONF : Code.JOB;
        return user instanceof MethodInvocation call
                && file.fails(call.getName())
                && (Code.is(call.getExpression(), job)
                        || Code.arguments(call).stream().anyMatch(argument -> Code.is(argument, job)));
    }
}
