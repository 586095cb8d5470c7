package org.howdah.ui.launch;

import java.util.Optional;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.jdt.annotation.DefaultLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.notifications.NotificationPopup;
import org.howdah.core.cluster.Target;
import org.howdah.core.files.Location;
import org.howdah.core.files.TargetFile;
import org.howdah.core.jobs.JobEntry;
import org.howdah.core.launch.Session;
import org.howdah.core.run.Fix;
import org.howdah.core.run.Frontend;
import org.howdah.core.run.Question;
import org.howdah.protocol.Attempt;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;
import org.howdah.ui.browser.OutputFolders;
import org.howdah.ui.checks.HadoopFirst;
import org.howdah.ui.trial.Debugging;

/** Asks with dialogs, and shows results in the HDFS Browser. */
public final class WorkbenchSession implements Session {
    @Override
    public Frontend frontend(ILaunch launch) {
        return new Dialogs(launch);
    }

    @Override
    public boolean keepsSpares() {
        return true;
    }

    @Override
    public void editing() {
        Workbench.later(HadoopFirst::watchOrganizeImports);
    }

    @Override
    public Optional<String> password(String login) {
        return PasswordDialog.ask(login);
    }

    @NonNullByDefault({DefaultLocation.PARAMETER, DefaultLocation.RETURN_TYPE})
    private record Dialogs(ILaunch launch) implements Frontend {
        private record Wording(String proposal, String button, String advice) {}

        @Override
        public boolean ask(Question question) {
            Wording wording = wording(question);
            String title = launch.getLaunchConfiguration().getName();
            String text = question.problem() + "\n\n" + Messages.text(wording.proposal());
            return Workbench.ask(title, text, Messages.text(wording.button()), Messages.text("ask.stop")) == 0;
        }

        @Override
        public String refusal(Question question) {
            return question.problem() + " " + Messages.text(wording(question).advice());
        }

        @Override
        public void showOutput(Target target, Location output) {
            OutputFolders.reveal(new TargetFile(target, output));
        }

        @Override
        public String offer(Fix fix) {
            return FixLinks.offer(launch, fix);
        }

        @Override
        public String link(String label, ICoreRunnable action) {
            return offer(new Fix(label, "", action, false));
        }

        @Override
        public String offerReplay(JobEntry job, Attempt attempt) {
            return link(Messages.text("replay.link", attempt.id), monitor -> Debugging.failedTask(job, attempt));
        }

        /** The console closed with the program. */
        @Override
        public void note(String text) {
            Workbench.later(() -> NotificationPopup.forShell(Workbench.window().getShell())
                    .title(launch.getLaunchConfiguration().getName(), true)
                    .text(text)
                    .open());
        }

        private static Wording wording(Question question) {
            return switch (question.kind()) {
                case UPLOAD -> new Wording("ask.upload", "ask.uploadButton", "ask.uploadAdvice");
                case MOVE_OUTPUT -> new Wording("ask.move", "ask.moveButton", "ask.moveAdvice");
                case RUN_LOCALLY -> new Wording("ask.local", "ask.localButton", "ask.localAdvice");
                case REBUILD -> new Wording("ask.rebuild", "ask.rebuildButton", "ask.rebuildAdvice");
                case MAP_ADDRESS -> new Wording("ask.map", "ask.mapButton", "ask.mapAdvice");
                case OTHER_CLUSTER -> new Wording("ask.other", "ask.otherButton", "ask.otherAdvice");
            };
        }
    }
}
