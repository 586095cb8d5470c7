package org.howdah.ui.launch;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsolePageParticipant;
import org.eclipse.ui.part.IPageBookViewPage;
import org.howdah.core.launch.HadoopLaunch;
import org.howdah.protocol.Words;
import org.howdah.ui.Workbench;

/** Hadoop logs to standard error, which Eclipse paints red. This keeps the red for what went wrong. */
public final class CalmConsole implements IConsolePageParticipant {
    /** Set once, so that the user can turn wrapping off again. */
    private static final String WRAPPED = "org.howdah.wrapped";

    private static final Pattern ROUTINE =
            Pattern.compile("\\[Howdah] (?!" + Words.of("run.stopped", "") + "|.* FAILED:|" + alarms() + ").*"
                    + "|[\\d\\s:,./-]*INFO .*|\\t(?!at |\\.\\.\\. |Suppressed: |Caused by: |\\tat ).*");

    @Override
    public void init(IPageBookViewPage page, IConsole console) {
        boolean ours = console instanceof org.eclipse.debug.ui.console.IConsole debug
                && debug.getProcess().getLaunch() instanceof HadoopLaunch;
        if (ours && page.getControl() instanceof StyledText text) {
            text.addLineStyleListener(event -> {
                if (event.styles != null && ROUTINE.matcher(event.lineText).matches()) {
                    event.styles = Stream.of(event.styles)
                            .filter(style -> style.underline)
                            .toArray(StyleRange[]::new);
                } else if (event.lineText.startsWith("[Howdah] ")
                        && !ROUTINE.matcher(event.lineText).matches()) {
                    // An explanation is wider than the view. Wrapping from the start would slow a long output.
                    Workbench.later(() -> wrap(text));
                }
            });
        }
    }

    @Override
    @NonNullByDefault({})
    public <T> T getAdapter(Class<T> adapter) {
        return null;
    }

    @Override
    public void activated() {}

    @Override
    public void deactivated() {}

    @Override
    public void dispose() {}

    private static void wrap(StyledText text) {
        if (!text.isDisposed() && text.getData(WRAPPED) == null) {
            text.setData(WRAPPED, true);
            text.setWordWrap(true);
            text.setTopIndex(text.getLineCount() - 1);
        }
    }

    /** In the user's language. */
    private static String alarms() {
        return Stream.of("check.cause", "job.failed", "job.killed", "job.masterFailed")
                .map(key -> Pattern.quote(org.howdah.core.Messages.text(key, "\0")
                                .lines()
                                .findFirst()
                                .orElseThrow())
                        .replace("\0", "\\E.*\\Q"))
                .collect(Collectors.joining("|"));
    }
}
