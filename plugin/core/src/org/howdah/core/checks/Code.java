package org.howdah.core.checks;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Assignment;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.ClassInstanceCreation;
import org.eclipse.jdt.core.dom.DoStatement;
import org.eclipse.jdt.core.dom.EnhancedForStatement;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ExpressionStatement;
import org.eclipse.jdt.core.dom.FieldAccess;
import org.eclipse.jdt.core.dom.ForStatement;
import org.eclipse.jdt.core.dom.IBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.Name;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.TryStatement;
import org.eclipse.jdt.core.dom.TypeDeclaration;
import org.eclipse.jdt.core.dom.TypeLiteral;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;
import org.eclipse.jdt.core.dom.WhileStatement;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Nodes;

/** Questions about code. A binding may be missing wherever the code has errors. */
final class Code {
    static final String CONFIGURATION = "org.apache.hadoop.conf.Configuration";
    static final String JOB = "org.apache.hadoop.mapreduce.Job";
    static final String JOB_CONF = "org.apache.hadoop.mapred.JobConf";

    private Code() {}

    static String name(MethodInvocation call) {
        return call.getName().getIdentifier();
    }

    static List<Expression> arguments(ASTNode call) {
        return Nodes.list(
                call instanceof MethodInvocation method
                        ? method.arguments()
                        : call instanceof ClassInstanceCreation creation ? creation.arguments() : List.of(),
                Expression.class);
    }

    static List<SingleVariableDeclaration> parameters(MethodDeclaration method) {
        return Nodes.list(method.parameters(), SingleVariableDeclaration.class);
    }

    static boolean is(@Nullable Expression expression, String type) {
        return expression != null
                && expression.resolveTypeBinding() != null
                && Bindings.is(expression.resolveTypeBinding(), type);
    }

    /** Whether a call's name matches, and its method belongs to the type or one below it. */
    static boolean calls(MethodInvocation call, String type, String nameRegex) {
        return name(call).matches(nameRegex)
                && call.resolveMethodBinding() != null
                && Bindings.is(call.resolveMethodBinding().getDeclaringClass(), type);
    }

    static Optional<IVariableBinding> variable(@Nullable ASTNode node) {
        IBinding binding = node instanceof Name name
                ? name.resolveBinding()
                : node instanceof FieldAccess access ? access.resolveFieldBinding() : null;
        return binding instanceof IVariableBinding variable
                ? Optional.of(variable.getVariableDeclaration())
                : Optional.empty();
    }

    static boolean names(@Nullable ASTNode node, IVariableBinding variable) {
        return variable(node)
                .filter(found ->
                        found.getKey().equals(variable.getVariableDeclaration().getKey()))
                .isPresent();
    }

    static List<SimpleName> uses(IVariableBinding variable, ASTNode within) {
        return Nodes.under(within, SimpleName.class).stream()
                .filter(name -> name.getIdentifier().equals(variable.getName())
                        && !name.isDeclaration()
                        && names(name, variable))
                .toList();
    }

    /** Its initializer, and the right side of each assignment. */
    static List<Expression> assignedTo(IVariableBinding variable, ASTNode within) {
        return Stream.concat(
                        Nodes.under(within, VariableDeclarationFragment.class).stream()
                                .filter(each -> each.getInitializer() != null && names(each.getName(), variable))
                                .map(VariableDeclarationFragment::getInitializer),
                        Nodes.under(within, Assignment.class).stream()
                                .filter(each -> names(each.getLeftHandSide(), variable))
                                .map(Assignment::getRightHandSide))
                .toList();
    }

    /** The variable that an expression is assigned to. */
    static Optional<IVariableBinding> target(Expression value) {
        ASTNode parent = value.getParent();
        return variable(
                parent instanceof VariableDeclarationFragment fragment
                        ? fragment.getName()
                        : parent instanceof Assignment assignment ? assignment.getLeftHandSide() : null);
    }

    static Optional<ITypeBinding> classLiteral(Expression expression) {
        return Optional.ofNullable(
                        expression instanceof TypeLiteral literal
                                ? literal.getType().resolveBinding()
                                : null)
                .filter(type -> !type.isRecovered());
    }

    static Optional<MethodDeclaration> method(TypeDeclaration type, String name, int parameters) {
        return Stream.of(type.getMethods())
                .filter(method -> method.getName().getIdentifier().equals(name)
                        && method.parameters().size() == parameters
                        && method.getBody() != null)
                .findFirst();
    }

    static boolean holds(ASTNode outer, ASTNode inner) {
        return outer.getStartPosition() <= inner.getStartPosition()
                && inner.getStartPosition() < outer.getStartPosition() + outer.getLength();
    }

    /** Whether a node runs each time that an earlier one has, unless an exception or a return comes between. */
    static boolean follows(ASTNode node, ASTNode earlier) {
        ASTNode each = node.getParent();
        while (!holds(each, earlier)) {
            if (!(each instanceof Block || each instanceof TryStatement || each instanceof ExpressionStatement)) {
                return false;
            }
            each = each.getParent();
        }
        return each instanceof Block && node.getStartPosition() > earlier.getStartPosition();
    }

    static boolean isLoop(ASTNode node) {
        return node instanceof ForStatement
                || node instanceof EnhancedForStatement
                || node instanceof WhileStatement
                || node instanceof DoStatement;
    }

    /** The wanted name, with a number where the method has it already. */
    static String freeName(String wanted, ASTNode method) {
        Set<String> taken = Nodes.under(method, SimpleName.class).stream()
                .map(SimpleName::getIdentifier)
                .collect(Collectors.toSet());
        return IntStream.iterate(1, i -> i + 1)
                .mapToObj(i -> i == 1 ? wanted : wanted + i)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }

    /** The nearest parameter of a type, from a node outwards. */
    static Optional<String> parameterInScope(ASTNode node, String type) {
        return Nodes.above(node, MethodDeclaration.class)
                .flatMap(method -> parameters(method).stream()
                        .filter(parameter -> is(parameter.getName(), type))
                        .map(parameter -> parameter.getName().getIdentifier())
                        .findFirst()
                        .or(() -> parameterInScope(method, type)));
    }
}
