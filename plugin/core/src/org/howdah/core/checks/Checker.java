package org.howdah.core.checks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.ASTRequestor;
import org.eclipse.jdt.core.dom.CompilationUnit;

/** Runs the rules on source files. */
public final class Checker {
    private static final List<Consumer<SourceFile>> RULES = List.of(
            WiringRule::check,
            OverrideRule::check,
            WriteReadRule::check,
            HashRule::check,
            ValueRules::check,
            StaticRule::check,
            DriverRules::check,
            BytesRules::check,
            FileRules::check);

    private Checker() {}

    /** The tree must have bindings. */
    public static List<Mistake> check(CompilationUnit root) {
        return examine(root).mistakes;
    }

    /** A file that never names Hadoop has none of its mistakes. */
    public static boolean concerns(ICompilationUnit unit) throws CoreException {
        return unit.exists() && unit.getSource().contains("org.apache.hadoop");
    }

    /** Gives each file's mistakes, and the other files that they depend on. */
    public static void checkAll(
            IJavaProject project, List<ICompilationUnit> units, Results results, IProgressMonitor monitor)
            throws CoreException {
        List<ICompilationUnit> wanted = new ArrayList<>();
        for (ICompilationUnit unit : units) {
            if (concerns(unit)) {
                wanted.add(unit);
            }
        }
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setProject(project);
        parser.setResolveBindings(true);
        parser.createASTs(
                wanted.toArray(ICompilationUnit[]::new),
                new String[0],
                new ASTRequestor() {
                    @Override
                    @NonNullByDefault({})
                    public void acceptAST(ICompilationUnit unit, CompilationUnit root) {
                        SourceFile file = examine(root);
                        results.take(unit, file.mistakes, file.consulted);
                    }
                },
                monitor);
    }

    /** Takes what was found in one file. */
    public interface Results {
        void take(ICompilationUnit unit, List<Mistake> mistakes, Set<IResource> consulted);
    }

    private static SourceFile examine(CompilationUnit root) {
        SourceFile file = new SourceFile(root);
        ImportRule.check(file);
        // All else would follow from a wrong import.
        if (file.mistakes.isEmpty()) {
            RULES.forEach(rule -> rule.accept(file));
        }
        file.mistakes.sort(Comparator.comparingInt(Mistake::start));
        return file;
    }
}
