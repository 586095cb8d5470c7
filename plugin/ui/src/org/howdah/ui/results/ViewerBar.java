package org.howdah.ui.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;

/** The viewer's choices: how to show the rows, where to split them, their encoding, and what to find. */
final class ViewerBar {
    /** In the order of the list. */
    enum Mode {
        TEXT,
        TABLE,
        HEX
    }

    private final Map<String, String> separators = new LinkedHashMap<>();
    private final Combo mode;
    private final Combo separator;
    private final Combo charset;
    private final Text find;

    /**
     * The first listener hears of choices that need only another look at the rows, the second of those that need other
     * rows.
     */
    ViewerBar(Composite parent, Runnable redraw, Runnable reread, Consumer<String> search) {
        Composite bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(7).margins(4, 2).applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        separators.put(Messages.text("viewer.tab"), "\t");
        separators.put(Messages.text("viewer.comma"), ",");
        separators.put(Messages.text("viewer.semicolon"), ";");
        separators.put(Messages.text("viewer.space"), " ");
        separators.put("|", "|");
        separators.put("Ctrl-A", "\u0001");
        mode = combo(
                bar,
                "viewer.mode",
                SWT.READ_ONLY,
                List.of(Messages.text("viewer.text"), Messages.text("viewer.table"), Messages.text("viewer.hex")));
        separator = combo(bar, "viewer.separator", SWT.DROP_DOWN, List.copyOf(separators.keySet()));
        charset = combo(
                bar,
                "viewer.encoding",
                SWT.DROP_DOWN,
                Stream.of(
                                ResultEditor.defaultCharset(),
                                "UTF-8",
                                "GBK",
                                "GB18030",
                                "Big5",
                                "Shift_JIS",
                                "windows-1252",
                                "ISO-8859-1",
                                "UTF-16")
                        .distinct()
                        .toList());
        find = new Text(bar, SWT.SEARCH | SWT.ICON_SEARCH);
        find.setMessage(Messages.text("viewer.find"));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .align(SWT.FILL, SWT.CENTER)
                .applyTo(find);
        mode.addListener(SWT.Selection, event -> redraw.run());
        separator.addModifyListener(event -> {
            setMode(Mode.TABLE);
            redraw.run();
        });
        for (int choice : List.of(SWT.Selection, SWT.DefaultSelection)) {
            charset.addListener(choice, event -> {
                setMode(mode() == Mode.HEX ? Mode.TEXT : mode());
                reread.run();
            });
        }
        find.addListener(SWT.DefaultSelection, event -> search.accept(find.getText()));
    }

    Mode mode() {
        return Mode.values()[mode.getSelectionIndex()];
    }

    void setMode(Mode chosen) {
        mode.select(chosen.ordinal());
    }

    String separator() {
        return separators.getOrDefault(separator.getText(), separator.getText());
    }

    String charset() {
        return charset.getText().strip();
    }

    void focusFind() {
        find.selectAll();
        find.setFocus();
    }

    private static Combo combo(Composite bar, String labelKey, int style, List<String> items) {
        Forms.label(bar, Messages.text(labelKey));
        Combo combo = new Combo(bar, style);
        items.forEach(combo::add);
        combo.select(0);
        GridDataFactory.swtDefaults()
                .hint(
                        new PixelConverter(combo).convertWidthInCharsToPixels(style == SWT.READ_ONLY ? 12 : 19),
                        SWT.DEFAULT)
                .applyTo(combo);
        return combo;
    }
}
