package org.howdah.ui;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A message across a grid, which takes no room while it is empty. */
public final class Banner {
    private final Composite area;
    private final Label text;

    /** The image is one of the workbench's shared ones. */
    public Banner(Composite parent, String image) {
        area = area(parent, image);
        text = new Label(area, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(text);
    }

    /** Hidden, with the image and room for one control. */
    public static Composite area(Composite parent, String image) {
        Composite area = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults()
                .span(((GridLayout) parent.getLayout()).numColumns, 1)
                .grab(true, false)
                .exclude(true)
                .applyTo(area);
        GridLayoutFactory.swtDefaults().numColumns(2).margins(4, 2).applyTo(area);
        Label icon = new Label(area, SWT.NONE);
        icon.setImage(Workbench.shared(image));
        GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(icon);
        return area;
    }

    public static void setShown(Composite area, boolean shown) {
        area.setVisible(shown);
        ((GridData) area.getLayoutData()).exclude = !shown;
        area.getChildren()[1].requestLayout();
    }

    public void show(String message) {
        String escaped = LegacyActionTools.escapeMnemonics(message);
        if (!escaped.equals(text.getText())) {
            text.setText(escaped);
            setShown(area, !message.isEmpty());
        }
    }
}
