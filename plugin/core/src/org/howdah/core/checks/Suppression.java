package org.howdah.core.checks;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Annotation;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.ImportDeclaration;
import org.eclipse.jdt.core.dom.StringLiteral;
import org.eclipse.jdt.core.dom.VariableDeclarationStatement;
import org.howdah.core.Messages;
import org.howdah.core.types.Nodes;

/** {@code @SuppressWarnings("hadoop")} hides all problems, and "hadoop:ID" one. */
public final class Suppression {
    private static final String ALL = "hadoop";

    private Suppression() {}

    static boolean covers(ASTNode node, Problem problem) {
        List<String> tokens = List.of("all", ALL, ALL + ":" + problem.id());
        return Stream.iterate(owner(node), Objects::nonNull, ASTNode::getParent)
                .flatMap(each -> annotation(each).stream())
                .flatMap(annotation -> Nodes.under(annotation, StringLiteral.class).stream())
                .anyMatch(literal -> tokens.contains(literal.getLiteralValue()));
    }

    public static Optional<QuickFix> fixFor(Mistake mistake) {
        ASTNode owner = owner(mistake.node());
        String token = "\"" + ALL + ":" + mistake.problem().id() + "\"";
        return (owner instanceof BodyDeclaration own ? Optional.of(own) : Nodes.above(owner, BodyDeclaration.class))
                .map(declaration -> new QuickFix(
                        Messages.text("check.suppress", token),
                        edits -> annotation(declaration)
                                .ifPresentOrElse(
                                        old -> edits.replace(
                                                old,
                                                Stream.concat(
                                                                Nodes.under(old, StringLiteral.class).stream()
                                                                        .map(StringLiteral::getEscapedValue),
                                                                Stream.of(token))
                                                        .collect(
                                                                Collectors.joining(", ", "@SuppressWarnings({", "})"))),
                                        () -> edits.annotate(declaration, "@SuppressWarnings(" + token + ")"))));
    }

    /** The compiler would call the tokens unsupported. */
    public static void allowTokens(IJavaProject project) {
        project.setOption(JavaCore.COMPILER_PB_UNHANDLED_WARNING_TOKEN, JavaCore.IGNORE);
    }

    /** An import belongs to its file's first class. */
    private static ASTNode owner(ASTNode node) {
        List<ASTNode> types = Nodes.list(((CompilationUnit) node.getRoot()).types(), ASTNode.class);
        return node.getParent() instanceof ImportDeclaration && !types.isEmpty() ? types.get(0) : node;
    }

    private static Optional<Annotation> annotation(ASTNode node) {
        List<?> modifiers = node instanceof BodyDeclaration member
                ? member.modifiers()
                : node instanceof VariableDeclarationStatement local ? local.modifiers() : List.of();
        return Nodes.list(modifiers, Annotation.class).stream()
                .filter(each -> each.getTypeName().toString().endsWith("SuppressWarnings"))
                .findFirst();
    }
}
