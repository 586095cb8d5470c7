package org.howdah.ui;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Rows of a three-column form: a label, a field, and perhaps a button. */
public final class Forms {
    private static final int FIELD_WIDTH = 420;

    private Forms() {}

    public static Composite form(Composite parent, int margin) {
        Composite form = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults()
                .numColumns(3)
                .margins(margin, margin)
                .spacing(8, 8)
                .applyTo(form);
        if (parent.getLayout() instanceof GridLayout) {
            GridDataFactory.fillDefaults().grab(true, true).applyTo(form);
        }
        return form;
    }

    /** A page that is built on JDT's has four. */
    public static int columns(Composite form) {
        return ((GridLayout) form.getLayout()).numColumns;
    }

    public static void label(Composite form, String text) {
        new Label(form, SWT.NONE).setText(text);
    }

    /** A field that is one column wide leaves room for a button. */
    public static <C extends Control> C field(C control, int columns) {
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(FIELD_WIDTH, SWT.DEFAULT)
                .span(columns, 1)
                .applyTo(control);
        return control;
    }

    public static Text text(Composite form, String label, int columns) {
        label(form, label);
        return field(new Text(form, SWT.BORDER), columns);
    }

    public static Combo combo(Composite form, String label, int style, int columns) {
        label(form, label);
        return field(new Combo(form, style), columns);
    }

    public static Button button(Composite form, String text, Runnable action) {
        Button button = new Button(form, SWT.PUSH);
        button.setText(text);
        button.addListener(SWT.Selection, event -> action.run());
        GridDataFactory.fillDefaults().align(SWT.FILL, SWT.BEGINNING).applyTo(button);
        return button;
    }

    public static Button checkBox(Composite form, String text) {
        Button box = field(new Button(form, SWT.CHECK), columns(form));
        box.setText(text);
        return box;
    }

    /** A short line of explanation under a field. It does not wrap, so another text does not move the rows below. */
    public static Label hint(Composite form, String text) {
        label(form, "");
        Label hint = new Label(form, SWT.NONE);
        hint.setText(text);
        GridDataFactory.fillDefaults().span(columns(form) - 1, 1).applyTo(hint);
        return hint;
    }

    /** A text field with a Browse button. */
    public static Text folder(Composite form, String label) {
        Text text = text(form, label, 1);
        button(form, Messages.text("form.browse"), () -> {
            DirectoryDialog dialog = new DirectoryDialog(form.getShell());
            dialog.setFilterPath(text.getText());
            choose(dialog).ifPresent(text::setText);
        });
        return text;
    }

    public static Text file(Composite form, String label) {
        Text text = text(form, label, 1);
        button(
                form,
                Messages.text("form.browse"),
                () -> choose(new FileDialog(form.getShell())).ifPresent(text::setText));
        return text;
    }

    /** For a field and the button after it. */
    public static void setEnabled(Control field, boolean enabled) {
        Stream.of(field.getParent().getChildren())
                .dropWhile(control -> control != field)
                .limit(2)
                .forEach(control -> control.setEnabled(enabled));
    }

    /** A field of several lines under its label. */
    public static Text lines(Composite form, String label) {
        field(new Label(form, SWT.WRAP), columns(form)).setText(label);
        Text text = new Text(form, SWT.BORDER | SWT.MULTI | SWT.V_SCROLL | SWT.H_SCROLL);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .span(columns(form), 1)
                .hint(FIELD_WIDTH, text.getLineHeight() * 6)
                .applyTo(text);
        return text;
    }

    /** Empty where the user cancels. SWT's openDialog throws when Escape closes the dialog on GTK. */
    public static Optional<String> choose(DirectoryDialog dialog) {
        return Optional.ofNullable(dialog.open());
    }

    public static Optional<String> choose(FileDialog dialog) {
        return Optional.ofNullable(dialog.open());
    }
}
