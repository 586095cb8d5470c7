package org.howdah.ui.browser;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.howdah.core.Tasks;
import org.howdah.core.files.TargetFile;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;
import org.howdah.ui.results.ResultEditor;

/** Shows a job's output folder at once. What else it changes follows when a chain of quick jobs has ended. */
public final class OutputFolders {
    private static final long QUIET_MILLIS = 250;
    private static final Queue<TargetFile> SHOWN = new ConcurrentLinkedQueue<>();
    private static final Job FOLLOW_UP = Tasks.job(Messages.text("browser.refreshing"), OutputFolders::followUp);

    private OutputFolders() {}

    /** Leaves the focus where it is. May be called on any thread. */
    public static void reveal(TargetFile output) {
        Workbench.inBackground(Messages.text("browser.listing", output), monitor -> {
            Consumer<BrowserTree> located = BrowserTree.locate(output, monitor);
            Workbench.later(() -> {
                try {
                    BrowserView view = (BrowserView) Workbench.window()
                            .getActivePage()
                            .showView(BrowserView.ID, null, IWorkbenchPage.VIEW_VISIBLE);
                    located.accept(view.tree());
                    ResultEditor.reloadAround(output.location());
                } catch (PartInitException e) {
                    ILog.get().log(e.getStatus());
                }
            });
            SHOWN.add(output);
            // The first call postpones it where it waits already.
            FOLLOW_UP.wakeUp(QUIET_MILLIS);
            FOLLOW_UP.schedule(QUIET_MILLIS);
        });
    }

    private static void followUp(@Nullable IProgressMonitor monitor) throws CoreException {
        BrowserView.refreshAll();
        for (TargetFile output = SHOWN.poll(); output != null; output = SHOWN.poll()) {
            WorkspaceRefresh.under(output.location());
            // The next thing that the user does is open a file, which needs the bridge.
            output.bridge(SubMonitor.convert(monitor));
        }
    }
}
