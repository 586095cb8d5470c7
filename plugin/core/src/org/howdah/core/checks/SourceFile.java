package org.howdah.core.checks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.StringLiteral;
import org.eclipse.jdt.core.dom.TypeDeclaration;
import org.howdah.core.types.Nodes;

/** A file under check: what the rules ask of it, and what they found. */
final class SourceFile {
    final CompilationUnit root;
    final List<MethodInvocation> calls;
    final List<TypeDeclaration> classes;
    final List<Mistake> mistakes = new ArrayList<>();
    /** The other files whose method bodies the rules looked at. */
    final Set<IResource> consulted = new HashSet<>();

    private final Map<ICompilationUnit, CompilationUnit> others = new HashMap<>();
    private @Nullable List<JobSetup> jobs;

    SourceFile(CompilationUnit root) {
        this.root = root;
        calls = Nodes.under(root, MethodInvocation.class);
        classes = Nodes.under(root, TypeDeclaration.class).stream()
                .filter(type -> type.resolveBinding() != null)
                .toList();
    }

    IJavaProject project() {
        return root.getJavaElement().getJavaProject();
    }

    List<JobSetup> jobs() {
        List<JobSetup> found = jobs;
        if (found == null) {
            found = JobSetup.in(this);
            jobs = found;
        }
        return found;
    }

    void report(Problem problem, boolean certain, ASTNode node, String found, List<QuickFix> fixes) {
        Severity severity = Severity.of(problem, project().getProject(), certain);
        boolean repeated = mistakes.stream()
                .anyMatch(other -> other.node() == node && other.message().equals(problem.message(found)));
        if (severity != Severity.IGNORE && !repeated && !Suppression.covers(node, problem)) {
            mistakes.add(new Mistake(problem, severity, node, problem.message(found), fixes));
        }
    }

    /** A warning with one fix, in the problem's usual words. */
    void warn(Problem problem, ASTNode node, QuickFix.Recipe fix, Object... arguments) {
        report(
                problem,
                false,
                node,
                problem.text("found", arguments),
                List.of(new QuickFix(problem.text("fix", arguments), fix)));
    }

    /** A class's source, in this file or another. Another file is parsed, so ask only where it is needed. */
    Optional<TypeDeclaration> declarationOf(ITypeBinding type) {
        ITypeBinding declared = type.getTypeDeclaration();
        ASTNode found = root.findDeclaringNode(declared.getKey());
        if (found == null
                && declared.isFromSource()
                && declared.getJavaElement() instanceof IType source
                && source.getCompilationUnit() != null) {
            consulted.add(source.getResource());
            found = others.computeIfAbsent(
                            source.getCompilationUnit(), unit -> Nodes.parse(unit, new NullProgressMonitor()))
                    .findDeclaringNode(declared.getKey());
        }
        return found instanceof TypeDeclaration declaration && declaration.resolveBinding() != null
                ? Optional.of(declaration)
                : Optional.empty();
    }

    /** An expression, and all that this file assigns to the variables in it, and so on. */
    List<Expression> origins(Expression start) {
        List<Expression> found = new ArrayList<>(List.of(start));
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < found.size(); i++) {
            for (SimpleName name : Nodes.under(found.get(i), SimpleName.class)) {
                if (name.resolveBinding() instanceof IVariableBinding variable && seen.add(variable.getKey())) {
                    found.addAll(Code.assignedTo(variable, root));
                }
            }
        }
        return found;
    }

    /** Whether the compiler has an error within a node. */
    boolean fails(ASTNode node) {
        return Stream.of(root.getProblems())
                .anyMatch(problem -> problem.isError()
                        && problem.getSourceStart() >= node.getStartPosition()
                        && problem.getSourceStart() < node.getStartPosition() + node.getLength());
    }

    boolean hasString(String regex) {
        return Nodes.under(root, StringLiteral.class).stream()
                .anyMatch(literal -> literal.getLiteralValue().matches(regex));
    }
}
