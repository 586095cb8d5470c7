package org.howdah.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.stream.Stream;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleManager;
import org.eclipse.ui.console.IOConsole;
import org.eclipse.ui.console.IOConsoleOutputStream;
import org.howdah.core.Tasks;

/** Shows one task's log at a time in the Console view, where Java's tools link its stack traces to the source. */
public final class LogConsole extends IOConsole {
    private static final String LINKED_BY_JDT = "javaStackTraceConsole";

    private LogConsole(String title) {
        super(title, LINKED_BY_JDT, Workbench.icon("howdah"), UTF_8, true);
    }

    /** May be called on any thread. */
    public static void show(String title, String text) {
        Workbench.later(() -> {
            IConsoleManager consoles = ConsolePlugin.getDefault().getConsoleManager();
            consoles.removeConsoles(Stream.of(consoles.getConsoles())
                    .filter(LogConsole.class::isInstance)
                    .toArray(IConsole[]::new));
            LogConsole console = new LogConsole(title);
            consoles.addConsoles(new IConsole[] {console});
            // The links are set up now. Java's tools would also add a button that works on their own console alone.
            console.setType(null);
            consoles.showConsoleView(console);
            Tasks.schedule(title, monitor -> console.print(text.isBlank() ? Messages.text("jobs.emptyLog") : text));
        });
    }

    private void print(String text) {
        try (IOConsoleOutputStream out = newOutputStream()) {
            getInputStream().close();
            out.write(text + "\n");
        } catch (IOException replacedByAnother) {
            // Nobody reads it any more.
        }
    }
}
