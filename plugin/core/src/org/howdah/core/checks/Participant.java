package org.howdah.core.checks;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.compiler.BuildContext;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.CompilationParticipant;
import org.eclipse.jdt.core.compiler.ReconcileContext;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.howdah.core.launch.Sessions;
import org.howdah.core.project.HadoopSupport;

/** Joins JDT's builds and its editor's reconciling, in projects that have Hadoop. */
@NonNullByDefault({})
public final class Participant extends CompilationParticipant {
    private final Map<IProject, Set<IFile>> compiled = new ConcurrentHashMap<>();

    @Override
    public boolean isActive(IJavaProject project) {
        try {
            return HadoopSupport.versionOf(project).isPresent();
        } catch (CoreException unreadable) {
            return false;
        }
    }

    @Override
    public void buildStarting(BuildContext[] files, boolean isBatch) {
        for (BuildContext each : files) {
            compiled.computeIfAbsent(each.getFile().getProject(), project -> new HashSet<>())
                    .add(each.getFile());
        }
    }

    /** Not earlier, since the builder clears the markers of each file that it compiles. */
    @Override
    public void buildFinished(IJavaProject project) {
        Optional.ofNullable(compiled.remove(project.getProject())).ifPresent(ProblemMarkers::update);
    }

    @Override
    public void reconcile(ReconcileContext context) {
        try {
            Sessions.current().editing();
            CompilationUnit root = context.isResolvingBindings() && Checker.concerns(context.getWorkingCopy())
                    ? context.getAST(AST.getJLSLatest())
                    : null;
            if (root != null && root.getAST().hasResolvedBindings()) {
                context.putProblems(
                        ProblemMarkers.TYPE,
                        Checker.check(root).stream()
                                .map(mistake -> new Annotated(
                                        mistake, context.getWorkingCopy().getElementName()))
                                .toArray(CategorizedProblem[]::new));
            }
        } catch (CoreException closed) {
            // Its file is gone.
        }
    }

    /** Holds no syntax tree, since the editor keeps it. */
    private static final class Annotated extends CategorizedProblem {
        private final String file;
        private final String message;
        private final boolean error;
        private int start;
        private int end;
        private int line;

        Annotated(Mistake mistake, String file) {
            this.file = file;
            message = mistake.message();
            error = mistake.severity() == Severity.ERROR;
            start = mistake.start();
            end = mistake.end() - 1;
            line = mistake.line();
        }

        @Override
        public String[] getArguments() {
            return new String[0];
        }

        @Override
        public int getID() {
            return ExternalProblemFixable;
        }

        @Override
        public String getMessage() {
            return message;
        }

        @Override
        public char[] getOriginatingFileName() {
            return file.toCharArray();
        }

        @Override
        public int getSourceEnd() {
            return end;
        }

        @Override
        public int getSourceLineNumber() {
            return line;
        }

        @Override
        public int getSourceStart() {
            return start;
        }

        @Override
        public boolean isError() {
            return error;
        }

        @Override
        public boolean isWarning() {
            return !error;
        }

        @Override
        public void setSourceEnd(int offset) {
            end = offset;
        }

        @Override
        public void setSourceLineNumber(int number) {
            line = number;
        }

        @Override
        public void setSourceStart(int offset) {
            start = offset;
        }

        @Override
        public int getCategoryID() {
            return CAT_POTENTIAL_PROGRAMMING_PROBLEM;
        }

        @Override
        public String getMarkerType() {
            return ProblemMarkers.TYPE;
        }
    }
}
