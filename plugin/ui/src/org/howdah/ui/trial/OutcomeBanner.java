package org.howdah.ui.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.launching.JavaRuntime;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.texteditor.ITextEditor;
import org.howdah.core.checks.SubmittedClasses;
import org.howdah.core.launch.HadoopLaunch;
import org.howdah.core.run.Fix;
import org.howdah.ui.Banner;
import org.howdah.ui.Workbench;
import org.howdah.ui.launch.FixLinks;

/** Why a preview ended badly, with links to the user's line and to each fix. */
final class OutcomeBanner {
    private static final int MOST_LINES = 8;
    private static final Pattern LINKED =
            Pattern.compile("\\[> [^]\\n]+]|(?<=\\bat )([\\w.$]+)\\.[\\w$<>]+\\(\\w+\\.java:(\\d+)\\)");

    private final Composite area;
    private final Link text;
    private final List<Runnable> actions = new ArrayList<>();

    OutcomeBanner(Composite parent) {
        area = Banner.area(parent, ISharedImages.IMG_OBJS_ERROR_TSK);
        text = new Link(area, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(text);
        text.addListener(
                SWT.Selection,
                event -> actions.get(Integer.parseInt(event.text)).run());
    }

    void show(String problem, Optional<HadoopLaunch> launch) {
        String brief = problem.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .limit(MOST_LINES)
                .collect(Collectors.joining("\n"));
        actions.clear();
        // A Link has no escape for its own tags, so a record's < is followed by a character without width.
        text.setText(LINKED.matcher(LegacyActionTools.escapeMnemonics(brief).replace("<", "<\u200b"))
                .replaceAll(found -> Matcher.quoteReplacement(
                        launch.flatMap(owner -> link(found, owner)).orElse(found.group()))));
        Banner.setShown(area, !brief.isEmpty());
    }

    private Optional<String> link(MatchResult found, HadoopLaunch launch) {
        String className = found.group(1);
        Fix fix = launch.fixes().get(found.group().replace("&&", "&").replace("\u200b", ""));
        if (className != null) {
            int line = Integer.parseInt(found.group(2));
            actions.add(() -> open(launch, className, line));
        } else if (fix != null) {
            actions.add(() -> FixLinks.apply(launch, fix));
        } else {
            return Optional.empty();
        }
        return Optional.of(
                "<a href=\"" + (actions.size() - 1) + "\">" + found.group().replaceAll("^\\[> |]$", "") + "</a>");
    }

    private static void open(HadoopLaunch launch, String className, int line) {
        Workbench.inBackground(
                className,
                monitor -> SubmittedClasses.ofFrame(
                                JavaRuntime.getJavaProject(launch.getLaunchConfiguration()), className)
                        .ifPresent(type -> Workbench.later(() -> SafeRunner.run(() -> {
                            if (JavaUI.openInEditor(type) instanceof ITextEditor editor) {
                                IDocument source = editor.getDocumentProvider().getDocument(editor.getEditorInput());
                                IRegion region =
                                        source.getLineInformation(Math.min(line, source.getNumberOfLines()) - 1);
                                editor.selectAndReveal(region.getOffset(), region.getLength());
                            }
                        }))));
    }
}
