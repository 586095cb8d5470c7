package org.howdah.ui.launch;

import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.IPatternMatchListenerDelegate;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.howdah.core.launch.HadoopLaunch;
import org.howdah.core.run.Fix;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;
import org.howdah.ui.trial.Debugging;

/** Turns each [> ...] in a run's console into a link that makes the change, and mostly runs the launch again. */
public final class FixLinks implements IPatternMatchListenerDelegate {

    private TextConsole console;

    /** Returns the words for the console. */
    static String offer(ILaunch launch, Fix fix) {
        String words = "[> " + (fix.runsAgain() ? Messages.text("fix.link", fix.label()) : fix.label()) + "]";
        ((HadoopLaunch) launch).fixes().put(words, fix);
        // On a line of its own, where no scrolling is needed to see it.
        return System.lineSeparator() + "\t" + words;
    }

    public static void apply(HadoopLaunch launch, Fix fix) {
        Workbench.inBackground(fix.label(), monitor -> {
            fix.change().run(monitor);
            if (fix.runsAgain()) {
                Workbench.later(() -> runAgain(launch, fix));
            }
        });
    }

    /** A preview stays a preview. */
    private static void runAgain(HadoopLaunch launch, Fix fix) {
        if (launch.isTerminated()) {
            launch.trial()
                    .ifPresentOrElse(
                            Debugging::again,
                            () -> DebugUITools.launch(launch.getLaunchConfiguration(), launch.getLaunchMode()));
        } else {
            MessageDialog.openInformation(Workbench.shell(), fix.label(), Messages.text("fix.later"));
        }
    }

    @Override
    public void connect(TextConsole given) {
        console = given;
    }

    @Override
    public void disconnect() {}

    @Override
    public void matchFound(PatternMatchEvent event) {
        try {
            ILaunch launch = ((org.eclipse.debug.ui.console.IConsole) console)
                    .getProcess()
                    .getLaunch();
            Fix fix = launch instanceof HadoopLaunch ours
                    ? ours.fixes().get(console.getDocument().get(event.getOffset(), event.getLength()))
                    : null;
            if (fix != null) {
                console.addHyperlink(new FixLink(launch, fix), event.getOffset(), event.getLength());
            }
        } catch (BadLocationException cleared) {
            // The text is gone.
        }
    }

    private record FixLink(ILaunch launch, Fix fix) implements org.eclipse.ui.console.IHyperlink {
        @Override
        public void linkActivated() {
            apply((HadoopLaunch) launch, fix);
        }

        @Override
        public void linkEntered() {}

        @Override
        public void linkExited() {}
    }
}
