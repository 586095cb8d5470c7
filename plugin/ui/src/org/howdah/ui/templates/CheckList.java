package org.howdah.ui.templates;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CheckboxTableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.howdah.ui.Forms;

/** Names with check boxes, under a label. */
final class CheckList {
    private static final int HEIGHT = 130;

    private final CheckboxTableViewer viewer;
    private final Runnable changed;

    CheckList(Composite form, String label, Runnable changed) {
        this.changed = changed;
        Forms.field(new Label(form, SWT.NONE), Forms.columns(form)).setText(label);
        viewer = CheckboxTableViewer.newCheckList(form, SWT.BORDER);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        viewer.addCheckStateListener(event -> changed.run());
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .span(Forms.columns(form), 1)
                .hint(SWT.DEFAULT, HEIGHT)
                .applyTo(viewer.getControl());
    }

    void show(List<String> names, List<String> checked) {
        viewer.setInput(names);
        viewer.setCheckedElements(checked.toArray());
        changed.run();
    }

    List<String> checked() {
        return Stream.of(viewer.getCheckedElements()).map(String::valueOf).toList();
    }
}
