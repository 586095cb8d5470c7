package org.howdah.core.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Assignment;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.BreakStatement;
import org.eclipse.jdt.core.dom.EnhancedForStatement;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.IfStatement;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.TypeDeclaration;
import org.eclipse.jdt.core.dom.VariableDeclaration;
import org.eclipse.jdt.core.dom.WhileStatement;
import org.howdah.core.types.Api;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Nodes;
import org.howdah.core.types.Part;
import org.howdah.core.types.Role;

/** Hadoop refills one key and one value object, and gives a reducer its values once. */
final class ValueRules {

    private ValueRules() {}

    static void check(SourceFile file) {
        for (TypeDeclaration type : file.classes) {
            Part.of(type.resolveBinding())
                    .filter(part -> part.role() == Role.MAPPER || part.role() == Role.REDUCER)
                    .ifPresent(part -> Code.method(
                                    type, new TaskCode(part).methodName(), part.api() == Api.MAPRED ? 4 : 3)
                            .filter(method -> method.resolveBinding() != null)
                            .ifPresent(method -> check(file, method, part.role() == Role.REDUCER)));
        }
    }

    private static void check(SourceFile file, MethodDeclaration method, boolean reduces) {
        List<SingleVariableDeclaration> parameters = Code.parameters(method);
        IVariableBinding values = parameters.get(1).resolveBinding();
        // A key, or a mapper's value, is refilled for the next call, which only a field lives to see.
        for (SingleVariableDeclaration parameter : parameters.subList(0, reduces ? 1 : 2)) {
            unchanged(parameter.resolveBinding(), method)
                    .forEach(use -> checkKept(file, use, method, IVariableBinding::isField));
        }
        if (reduces) {
            List<Statement> loops = Nodes.under(method, Statement.class).stream()
                    .filter(each -> loopsOver(each, values))
                    .toList();
            for (Statement loop : loops) {
                Predicate<IVariableBinding> outlives = variable -> Nodes.under(loop, VariableDeclaration.class).stream()
                        .noneMatch(each -> Code.names(each.getName(), variable));
                current(loop, values).forEach(use -> checkKept(file, use, method, outlives));
            }
            checkTwice(file, method, values, loops);
        }
    }

    private static boolean loopsOver(Statement statement, IVariableBinding values) {
        return statement instanceof EnhancedForStatement each
                ? Code.names(each.getExpression(), values)
                : statement instanceof WhileStatement loop
                        && loop.getExpression() instanceof MethodInvocation call
                        && Code.name(call).equals("hasNext")
                        && Code.names(call.getExpression(), values);
    }

    /** The expressions in a loop that stand for the value of the moment. */
    private static List<Expression> current(Statement loop, IVariableBinding values) {
        if (loop instanceof EnhancedForStatement each) {
            return List.copyOf(unchanged(each.getParameter().resolveBinding(), loop));
        }
        List<Expression> found = new ArrayList<>();
        for (MethodInvocation call : Nodes.under(loop, MethodInvocation.class)) {
            if (Code.name(call).equals("next") && Code.names(call.getExpression(), values)) {
                Code.target(call)
                        .ifPresentOrElse(
                                variable -> found.addAll(
                                        Code.assignedTo(variable, loop).size() == 1
                                                ? Code.uses(variable, loop)
                                                : List.of()),
                                () -> found.add(call));
            }
        }
        return found;
    }

    private static List<SimpleName> unchanged(IVariableBinding variable, ASTNode within) {
        return Code.assignedTo(variable, within).isEmpty() ? Code.uses(variable, within) : List.of();
    }

    private static void checkKept(
            SourceFile file, Expression use, MethodDeclaration method, Predicate<IVariableBinding> outlives) {
        Optional<IVariableBinding> keeper = Optional.empty();
        if (use.getParent() instanceof MethodInvocation call
                && call.getExpression() != use
                && (Code.calls(call, "java.util.Collection", "add|addFirst|addLast|offer|push|set")
                        || Code.calls(call, "java.util.Map", "put|putIfAbsent"))) {
            keeper = Code.variable(call.getExpression());
        } else if (use.getParent() instanceof Assignment assignment
                && assignment.getRightHandSide() == use
                && assignment.getParent().getParent().getParent() instanceof IfStatement) {
            // The best so far. Without a condition, the last one is meant.
            keeper = Code.target(use);
        }
        if (Code.is(use, Bindings.WRITABLE)
                && !Code.is(use, Bindings.NULL)
                && keeper.filter(outlives).isPresent()) {
            file.warn(
                    Problem.REUSED_VALUE,
                    use,
                    edits -> edits.replace(use, copy(edits, method, use.resolveTypeBinding(), use.toString())),
                    use,
                    keeper.get().getName());
        }
    }

    private static void checkTwice(
            SourceFile file, MethodDeclaration method, IVariableBinding values, List<Statement> loops) {
        for (int i = 1; i < loops.size(); i++) {
            Statement first = loops.get(i - 1);
            Statement second = loops.get(i);
            boolean usesAll = Nodes.under(first, BreakStatement.class).isEmpty();
            boolean reached =
                    first.getParent() instanceof Block block && Code.holds(block, second) && !Code.holds(first, second);
            if (usesAll
                    && reached
                    && Code.assignedTo(values, method).isEmpty()
                    && values.getType().getTypeArguments().length == 1) {
                file.warn(
                        Problem.VALUES_TWICE,
                        second instanceof EnhancedForStatement each
                                ? each.getExpression()
                                : ((WhileStatement) second).getExpression(),
                        edits -> buffer(edits, method, values, loops),
                        values.getName());
                return;
            }
        }
    }

    private static void buffer(Edits edits, MethodDeclaration method, IVariableBinding values, List<Statement> loops) {
        ITypeBinding value = values.getType().getTypeArguments()[0];
        String type = edits.type(method, value);
        String copies = Code.freeName("copies", method);
        String each = Code.freeName("each", method);
        boolean iterator = loops.get(0) instanceof WhileStatement;
        edits.before(
                loops.get(0),
                "%s<%s> %s = new %s<>();\n%s {\n%3$s.add(%s);\n}"
                        .formatted(
                                edits.type(method, "java.util.List"),
                                type,
                                copies,
                                edits.type(method, "java.util.ArrayList"),
                                iterator
                                        ? "while (" + values.getName() + ".hasNext())"
                                        : "for (" + type + " " + each + " : " + values.getName() + ")",
                                copy(edits, method, value, iterator ? values.getName() + ".next()" : each)));
        for (Statement loop : loops) {
            if (loop instanceof EnhancedForStatement over) {
                edits.replace(over.getExpression(), copies);
            } else {
                edits.before(loop, values.getName() + " = " + copies + ".iterator();");
            }
        }
    }

    private static String copy(Edits edits, MethodDeclaration method, ITypeBinding type, String value) {
        if (Bindings.name(type)
                .matches("org\\.apache\\.hadoop\\.io\\.(Text|(V?Int|V?Long|Float|Double|Boolean|Byte)Writable)")) {
            return "new " + edits.type(method, type) + "(" + value
                    + (Bindings.is(type, Bindings.TEXT) ? ")" : ".get())");
        }
        String conf = Code.parameterInScope(method.getBody(), Api.MAPREDUCE.type("JobContext"))
                .map(context -> context + ".getConfiguration()")
                .orElseGet(() -> "new " + edits.type(method, Code.CONFIGURATION) + "(false)");
        return edits.type(method, "org.apache.hadoop.io.WritableUtils") + ".clone(" + value + ", " + conf + ")";
    }
}
