package org.howdah.ui.launch;

import org.eclipse.swt.widgets.Text;

/** A field with a program's arguments. */
final class Arguments {
    private Arguments() {}

    /** Puts a path in place of the selection, or else at the end. */
    static void insert(Text field, String path) {
        if (field.getSelectionCount() == 0 || field.getSelectionCount() == field.getCharCount()) {
            field.setText((field.getText() + " " + path).strip());
        } else {
            field.insert(path);
        }
    }
}
