package org.howdah.ui.templates;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;

/** Chooses a Writable's interfaces. */
final class WritableKind {
    final Button comparable;
    final Button database;

    WritableKind(Composite form, Runnable changed) {
        comparable = Forms.checkBox(form, Messages.text("class.comparable"));
        database = Forms.checkBox(form, Messages.text("class.row"));
        List.of(comparable, database).forEach(box -> box.addListener(SWT.Selection, event -> changed.run()));
    }
}
