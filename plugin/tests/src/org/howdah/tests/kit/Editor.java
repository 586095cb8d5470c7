package org.howdah.tests.kit;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;

/** The Java editor, through its own assistants. */
@SuppressWarnings("restriction")
public record Editor(org.eclipse.jdt.internal.ui.javaeditor.JavaEditor part) {
    public static Editor open(Sample sample, String type) {
        return new Editor(Ui.call(() -> (org.eclipse.jdt.internal.ui.javaeditor.JavaEditor)
                JavaUI.openInEditor(sample.project().findType(type))));
    }

    public String text() {
        return Ui.call(() -> part.getViewer().getDocument().get());
    }

    /** Replaces the first such text, and puts the caret where the new one has a bar. */
    public void type(String old, String replacement) {
        int start = text().indexOf(old);
        assertTrue(start >= 0, old);
        Ui.run(() -> {
            part.getViewer().getDocument().replace(start, old.length(), replacement.replace("|", ""));
            part.selectAndReveal(start + Math.max(0, replacement.indexOf('|')), 0);
        });
    }

    /** Puts the caret into the first such text. */
    public void clickOn(String word) {
        int start = text().indexOf(word);
        Ui.run(() -> part.selectAndReveal(start + 1, 0));
    }

    /** The texts of the marks that show. */
    public List<String> marks() {
        return Ui.call(() -> {
            List<String> texts = new ArrayList<>();
            part.getViewer().getAnnotationModel().getAnnotationIterator().forEachRemaining(mark -> {
                if (mark.getText() != null
                        && !mark.isMarkedDeleted()
                        && mark.getText().matches(".* \\[[a-z-]+]")) {
                    texts.add(mark.getText());
                }
            });
            return texts;
        });
    }

    /** Runs a command that opens a list of proposals, and returns that. */
    public Table proposals(String command) {
        Ui.command(command);
        return awaitProposals();
    }

    public static Table awaitProposals() {
        return Await.until(
                "proposals",
                () -> Ui.call(() -> Stream.of(Display.getCurrent().getShells())
                        .filter(shell -> shell.isVisible() && shell.getText().isEmpty())
                        .flatMap(shell -> Ui.all(shell, Table.class))
                        .filter(table -> table.getItemCount() > 0
                                && !table.getItem(0).getText().matches("Computing.*|"))
                        .findFirst()
                        .orElse(null)));
    }

    public static String choose(Table proposals, int index) {
        return Ui.call(() -> {
            String label = proposals.getItem(index).getText();
            proposals.setSelection(index);
            Event event = new Event();
            event.item = proposals.getItem(index);
            proposals.notifyListeners(SWT.DefaultSelection, event);
            return label;
        });
    }

    /** What the editor's combined hover shows over some text. */
    public String hover(String over) {
        org.eclipse.jdt.internal.ui.text.java.hover.BestMatchHover hover =
                Ui.call(() -> new org.eclipse.jdt.internal.ui.text.java.hover.BestMatchHover(part));
        return String.valueOf(
                hover.getHoverInfo2(part.getViewer(), new org.eclipse.jface.text.Region(text().indexOf(over) + 1, 1)));
    }
}
