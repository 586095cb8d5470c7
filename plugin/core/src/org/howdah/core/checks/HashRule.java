package org.howdah.core.checks;

import java.util.Set;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.SuperMethodInvocation;
import org.eclipse.jdt.core.dom.TypeDeclaration;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Nodes;

/** Finds a key's hashCode that differs from one JVM to the next. */
final class HashRule {
    private HashRule() {}

    static void check(SourceFile file) {
        for (TypeDeclaration type : file.classes) {
            ITypeBinding key = type.resolveBinding();
            if (Bindings.is(key, Bindings.COMPARABLE)) {
                Code.method(type, "hashCode", 0).stream()
                        .flatMap(method -> Nodes.under(method, Expression.class).stream())
                        .filter(expression -> isByIdentity(expression, key))
                        .findFirst()
                        .ifPresent(culprit -> file.report(
                                Problem.KEY_HASH,
                                false,
                                culprit,
                                Problem.KEY_HASH.text("identity", culprit),
                                ClassFixes.complete(Problem.KEY_HASH, key, false, Set.of("hashCode"))));
            }
        }
    }

    private static boolean isByIdentity(Expression expression, ITypeBinding key) {
        if (expression instanceof SuperMethodInvocation call) {
            return call.getName().getIdentifier().equals("hashCode")
                    && !Bindings.overrides(key.getSuperclass(), "hashCode", 0);
        }
        ITypeBinding type = expression.resolveTypeBinding();
        return type != null
                && (type.isEnum() || type.isArray())
                && expression.getParent() instanceof MethodInvocation call
                && expression != call.getName()
                && (call.getExpression() == expression
                        ? Code.name(call).equals("hashCode")
                        : Code.calls(call, "java.util.Objects", "hash|hashCode")
                                && (type.isEnum()
                                        || type.getComponentType().isPrimitive()
                                        || call.arguments().size() > 1));
    }
}
