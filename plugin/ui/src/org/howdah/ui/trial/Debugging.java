package org.howdah.ui.trial;

import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.IStackFrame;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.IDebugView;
import org.eclipse.debug.ui.contexts.DebugContextEvent;
import org.eclipse.debug.ui.contexts.IDebugContextListener;
import org.eclipse.debug.ui.contexts.IDebugContextService;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jface.viewers.ITreeSelection;
import org.eclipse.jface.viewers.TreePath;
import org.eclipse.jface.viewers.TreeSelection;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IWorkbenchPage;
import org.howdah.core.Tasks;
import org.howdah.core.jobs.JobEntry;
import org.howdah.core.launch.HadoopLaunch;
import org.howdah.core.trial.Replays;
import org.howdah.core.trial.TrialListener;
import org.howdah.core.trial.TrialPlan;
import org.howdah.protocol.Attempt;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** Starts a trial under the debugger, and shows where it stops. */
public final class Debugging implements TrialListener {
    private static final int TRIES = 15;
    private static final int RETRY_MILLIS = 200;

    private Debugging() {}

    public static void failedTask(JobEntry job) {
        Workbench.inBackground(
                Messages.text("replay.title"), monitor -> replay(job, Replays.fatalAttempt(job, monitor), monitor));
    }

    public static void failedTask(JobEntry job, Attempt attempt) {
        Workbench.inBackground(Messages.text("replay.title"), monitor -> replay(job, attempt, monitor));
    }

    /** Starts any trial once more. May be called on any thread. */
    public static void again(TrialPlan plan) {
        if (plan.isDebugged()) {
            Workbench.inBackground(Messages.text("flow.debugTitle"), plan::start);
        } else {
            Workbench.later(() -> DataFlowView.preview(plan.configuration()));
        }
    }

    @Override
    public void saved(ICompilationUnit test) {
        Workbench.show(test);
    }

    /** An exception mostly starts inside the JDK, where the record is not among the variables. */
    @Override
    public void throwing(ILaunch launch) {
        Workbench.later(() -> {
            IDebugContextService contexts =
                    DebugUITools.getDebugContextManager().getContextService(Workbench.window());
            IDebugContextListener listener = new IDebugContextListener() {
                @Override
                public void debugContextChanged(DebugContextEvent event) {
                    if (event.getContext() instanceof ITreeSelection selection
                            && selection.getFirstElement() instanceof IStackFrame top
                            && top.getLaunch() == launch) {
                        contexts.removeDebugContextListener(this);
                        Tasks.schedule(
                                Messages.text("replay.title"),
                                monitor -> selectUsersFrame(top, selection.getPaths()[0]));
                    }
                }
            };
            contexts.addDebugContextListener(listener);
            ((HadoopLaunch) launch)
                    .process()
                    .ended()
                    .thenRun(() -> Workbench.later(() -> contexts.removeDebugContextListener(listener)));
        });
    }

    private static void replay(JobEntry job, Attempt attempt, IProgressMonitor monitor) throws CoreException {
        Replays.of(job, attempt, new Debugging(), monitor).start(monitor);
    }

    private static void selectUsersFrame(IStackFrame top, TreePath path) {
        try {
            Stream.of(top.getThread().getStackFrames())
                    .filter(frame -> frame.getLaunch().getSourceLocator().getSourceElement(frame) instanceof IFile)
                    .findFirst()
                    .ifPresent(frame ->
                            Workbench.later(() -> select(path.getParentPath().createChildPath(frame), TRIES)));
        } catch (DebugException resumed) {
            // There is no frame to show any more.
        }
    }

    /** The Debug view makes its rows late, and only those that are in sight. */
    private static void select(TreePath frame, int tries) {
        if (tries == 0
                || !((IStackFrame) frame.getLastSegment()).isSuspended()
                || !(Workbench.window().getActivePage().findView(IDebugUIConstants.ID_DEBUG_VIEW)
                        instanceof IDebugView view)
                || !(view.getViewer().getControl() instanceof Tree tree)) {
            return;
        }
        Stream.of(tree.getSelection())
                .filter(row -> row.getParentItem() != null)
                .forEach(row -> tree.setTopItem(row.getParentItem()));
        view.getViewer().setSelection(new TreeSelection(frame), true);
        SafeRunner.run(() -> view.getSite()
                .getPage()
                .showView(IDebugUIConstants.ID_VARIABLE_VIEW, null, IWorkbenchPage.VIEW_VISIBLE));
        tree.getDisplay().timerExec(RETRY_MILLIS, () -> {
            if (!tree.isDisposed() && DebugUITools.getDebugContext() != frame.getLastSegment()) {
                select(frame, tries - 1);
            }
        });
    }
}
