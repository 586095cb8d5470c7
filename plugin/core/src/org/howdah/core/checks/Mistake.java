package org.howdah.core.checks;

import java.util.List;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.CompilationUnit;

/** A problem at a place in a source file. */
public record Mistake(Problem problem, Severity severity, ASTNode node, String message, List<QuickFix> fixes) {
    public int start() {
        return node.getStartPosition();
    }

    public int end() {
        return start() + node.getLength();
    }

    public int line() {
        return ((CompilationUnit) node.getRoot()).getLineNumber(start());
    }
}
