package org.howdah.ui.browser;

import java.text.DateFormat;
import java.text.NumberFormat;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.preference.JFacePreferences;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnLayoutData;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.howdah.core.cluster.Cluster;
import org.howdah.core.cluster.Target;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** The tree's columns. */
final class BrowserColumns {
    private BrowserColumns() {}

    static void add(TreeViewer viewer, TreeColumnLayout layout) {
        DateFormat time = DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT);
        PixelConverter pixels = new PixelConverter(viewer.getTree());
        add(
                viewer,
                layout,
                "browser.name",
                SWT.LEFT,
                new ColumnWeightData(1, pixels.convertWidthInCharsToPixels(28)),
                new Names(JFaceResources.managerFor(viewer.getTree())));
        add(
                viewer,
                layout,
                "browser.size",
                SWT.RIGHT,
                new ColumnPixelData(pixels.convertWidthInCharsToPixels(11)),
                ColumnLabelProvider.createTextProvider(
                        element -> element instanceof FileNode node && !node.entry().folder
                                ? NumberFormat.getInstance().format(node.entry().size)
                                : ""));
        add(
                viewer,
                layout,
                "browser.modified",
                SWT.LEFT,
                new ColumnPixelData(pixels.convertWidthInCharsToPixels(19)),
                ColumnLabelProvider.createTextProvider(
                        element -> element instanceof FileNode node && node.entry().modified > 0
                                ? time.format(node.entry().modified)
                                : ""));
        ColumnViewerToolTipSupport.enableFor(viewer);
    }

    private static void add(
            TreeViewer viewer,
            TreeColumnLayout layout,
            String titleKey,
            int alignment,
            ColumnLayoutData width,
            ColumnLabelProvider labels) {
        TreeViewerColumn column = new TreeViewerColumn(viewer, alignment);
        column.getColumn().setText(Messages.text(titleKey));
        column.setLabelProvider(labels);
        layout.setColumnData(column.getColumn(), width);
    }

    private static final class Names extends ColumnLabelProvider {
        private final ResourceManager images;

        Names(ResourceManager images) {
            this.images = images;
        }

        @Override
        public String getText(Object element) {
            if (element instanceof Note note) {
                return note.text().lines().findFirst().orElse("");
            }
            if (element instanceof Target target) {
                return target.readOnly() ? Messages.text("browser.readOnly", target.name()) : target.name();
            }
            return ((FileNode) element).entry().name;
        }

        @Override
        public @Nullable String getToolTipText(Object element) {
            if (element instanceof FileNode node) {
                return node.location().toString();
            }
            return element instanceof Note note ? note.text() : null;
        }

        @Override
        public @Nullable Image getImage(Object element) {
            ISharedImages shared = PlatformUI.getWorkbench().getSharedImages();
            if (element instanceof FileNode node) {
                return shared.getImage(node.entry().folder ? ISharedImages.IMG_OBJ_FOLDER : ISharedImages.IMG_OBJ_FILE);
            }
            if (element instanceof Note note) {
                return note.isError() ? shared.getImage(ISharedImages.IMG_OBJS_ERROR_TSK) : null;
            }
            return images.get(Workbench.icon(element instanceof Cluster ? "cluster" : ((Target) element).id()));
        }

        @Override
        public @Nullable Color getForeground(Object element) {
            boolean faint = element instanceof FileNode node
                    ? node.isHidden()
                    : element instanceof Note note && !note.isError();
            return faint ? JFaceResources.getColorRegistry().get(JFacePreferences.QUALIFIER_COLOR) : null;
        }
    }
}
