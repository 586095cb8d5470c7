package org.howdah.tests.kit;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;

/** The active viewer, as a user sees it. */
public final class Viewer {
    private Viewer() {}

    public static String text() {
        Await.idle();
        return textNow();
    }

    public static String textNow() {
        return Ui.call(() -> Ui.all(area(), StyledText.class)
                .filter(StyledText::isVisible)
                .findFirst()
                .orElseThrow()
                .getText());
    }

    /** The titles, then the rows, each with its cells between bars. */
    public static List<String> table() {
        Await.idle();
        return Ui.call(() -> {
            Table table = Ui.all(area(), Table.class)
                    .filter(Table::isVisible)
                    .findFirst()
                    .orElseThrow();
            return Stream.concat(
                            Stream.of(Stream.of(table.getColumns())
                                    .map(TableColumn::getText)
                                    .collect(Collectors.joining("|"))),
                            Stream.of(table.getItems())
                                    .map(row -> IntStream.range(0, table.getColumnCount())
                                            .mapToObj(row::getText)
                                            .collect(Collectors.joining("|"))))
                    .toList();
        });
    }

    /** The status line and the warnings. */
    public static String status() {
        Await.idle();
        return Ui.call(() -> Ui.all(area(), Label.class).map(Label::getText).collect(Collectors.joining("\n")));
    }

    public static void press(String label) {
        Await.idle();
        Ui.press(Ui.call(Viewer::area), label);
    }

    public static void choose(String label, String value) {
        Ui.fill(Ui.call(Viewer::area), label, value);
    }

    /** Returns the text that is selected afterwards. */
    public static String find(String wanted) {
        Ui.run(() -> {
            Text field = Ui.all(area(), Text.class).findFirst().orElseThrow();
            field.setText(wanted);
            field.notifyListeners(SWT.DefaultSelection, new Event());
        });
        Await.idle();
        return Ui.call(
                () -> Ui.all(area(), StyledText.class).findFirst().orElseThrow().getSelectionText());
    }

    private static Composite area() {
        return Ui.all(Ui.page().getWorkbenchWindow().getShell(), Label.class)
                .filter(label -> label.getText().equals("Show as:") && label.isVisible())
                .findFirst()
                .orElseThrow()
                .getParent()
                .getParent();
    }
}
