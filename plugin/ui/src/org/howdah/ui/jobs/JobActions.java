package org.howdah.ui.jobs;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.cluster.Targets;
import org.howdah.core.jobs.JobEntry;
import org.howdah.core.jobs.JobHistory;
import org.howdah.core.jobs.JobPlaces;
import org.howdah.core.jobs.Jobs;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.core.library.HadoopVersion;
import org.howdah.protocol.JobState;
import org.howdah.ui.LogConsole;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;
import org.howdah.ui.browser.OutputFolders;
import org.howdah.ui.trial.Debugging;

/** What the view's menu and the editor's buttons do with a job. */
final class JobActions {
    private JobActions() {}

    static void fill(IMenuManager menu, List<JobEntry> jobs) {
        if (jobs.size() == 1) {
            JobEntry job = jobs.get(0);
            menu.add(Workbench.action(Messages.text("jobs.open"), () -> JobEditor.open(job)));
            menu.add(Workbench.action(Messages.text("jobs.showInput"), () -> showFirst(job, JobPlaces::inputs)));
            menu.add(Workbench.action(Messages.text("jobs.showOutput"), () -> showFirst(job, JobPlaces::outputs)));
            menu.add(new Separator());
            menu.add(when(
                    !job.info().diagnostics.isEmpty(),
                    Messages.text("jobs.showFailure"),
                    () -> LogConsole.show(job.info().id, job.info().diagnostics)));
            menu.add(when(
                    job.info().state == JobState.FAILED,
                    Messages.text("replay.title"),
                    () -> Debugging.failedTask(job)));
            of(job).forEach(menu::add);
            menu.add(new Separator());
        }
        menu.add(when(jobs.size() == 2, Messages.text("jobs.compare"), () -> CounterComparison.open(jobs)));
        menu.add(when(
                !jobs.isEmpty() && jobs.stream().allMatch(job -> job.run().isPresent()),
                Messages.text("jobs.remove"),
                () -> Tasks.schedule(
                        Messages.text("jobs.reading"), monitor -> jobs.forEach(JobHistory.get()::remove))));
    }

    static List<Action> of(JobEntry job) {
        return List.of(
                when(!job.info().state.isOver(), Messages.text("jobs.kill"), () -> kill(job)),
                when(job.run().isPresent(), Messages.text("jobs.runAgain"), () -> runAgain(job)),
                when(!job.info().page.isEmpty(), Messages.text("jobs.page"), () -> openPage(job)));
    }

    static void show(JobEntry job, String path) {
        Workbench.inBackground(path, monitor -> OutputFolders.reveal(JobPlaces.find(job, path, monitor)));
    }

    private static void showFirst(JobEntry job, BiFunction<JobEntry, Map<String, String>, List<String>> paths) {
        Workbench.inBackground(
                job.info().name,
                monitor -> show(
                        job,
                        paths.apply(job, Jobs.configuration(job, monitor)).stream()
                                .findFirst()
                                .orElseThrow(() -> new CoreException(Status.error(Messages.text("jobs.noPath"))))));
    }

    private static void kill(JobEntry job) {
        String title = Messages.text("jobs.killTitle");
        String question = job.isLocal()
                ? Messages.text("jobs.killLocal", job.info().name)
                : Messages.text("jobs.killQuestion", job.info().name, job.info().id, job.info().user);
        if (Workbench.ask(title, question, Messages.text("jobs.killButton"), IDialogConstants.CANCEL_LABEL) == 0) {
            Workbench.inBackground(title, monitor -> Jobs.kill(job, monitor));
        }
    }

    /** The launch may have another target by now, which the user would not expect. */
    private static void runAgain(JobEntry job) {
        String title = Messages.text("run.title");
        Workbench.inBackground(title, monitor -> {
            ILaunchConfiguration launch = Jobs.launchOf(job);
            String now = launch.getAttribute(LaunchSettings.TARGET, Local.ID);
            boolean same = job.target() instanceof SandboxTarget
                    ? now.startsWith(SandboxTarget.ID)
                    : now.equals(job.targetId());
            if (same
                    || Workbench.ask(
                                    title,
                                    Messages.text(
                                            "jobs.otherTarget",
                                            job.target().name(),
                                            launch.getName(),
                                            Targets.find(now, HadoopVersion.DEFAULT)
                                                    .name()),
                                    Messages.text("run.run"),
                                    IDialogConstants.CANCEL_LABEL)
                            == 0) {
                Workbench.later(() -> DebugUITools.launch(launch, ILaunchManager.RUN_MODE));
            }
        });
    }

    private static void openPage(JobEntry job) {
        Workbench.inBackground(job.info().name, monitor -> {
            String page = Jobs.page(job, monitor);
            Workbench.later(() -> {
                if (!org.eclipse.swt.program.Program.launch(page)) {
                    Workbench.copy(page);
                    MessageDialog.openInformation(
                            Workbench.shell(), job.info().name, Messages.text("jobs.noBrowser", page));
                }
            });
        });
    }

    private static Action when(boolean enabled, String label, Runnable work) {
        Action action = Workbench.action(label, work);
        action.setEnabled(enabled);
        return action;
    }
}
