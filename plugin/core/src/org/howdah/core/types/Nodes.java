package org.howdah.core.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.CompilationUnit;

/** Typed access to JDT's syntax trees. */
public final class Nodes {
    private Nodes() {}

    public static <N> List<N> list(List<?> nodes, Class<N> type) {
        return nodes.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** The node itself and all below it, in the order of the source, without those of comments. */
    public static <N> List<N> under(ASTNode root, Class<N> type) {
        List<N> found = new ArrayList<>();
        root.accept(new ASTVisitor() {
            @Override
            public void preVisit(@Nullable ASTNode node) {
                if (node != null && type.isInstance(node)) {
                    found.add(type.cast(node));
                }
            }
        });
        return found;
    }

    /** The nearest node of a type above this one. */
    public static <N> Optional<N> above(ASTNode node, Class<N> type) {
        return Stream.iterate(node.getParent(), Objects::nonNull, ASTNode::getParent)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }

    /** A file's tree, with bindings. */
    public static CompilationUnit parse(ICompilationUnit unit, IProgressMonitor monitor) {
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setSource(unit);
        parser.setResolveBindings(true);
        return (CompilationUnit) parser.createAST(monitor);
    }
}
