package org.howdah.ui.browser;

import java.text.DateFormat;
import java.text.NumberFormat;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.preference.JFacePreferences;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.ISharedImages;
import org.howdah.core.cluster.Cluster;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.cluster.Target;
import org.howdah.core.files.Modes;
import org.howdah.protocol.FileEntry;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** The tree's columns. */
final class BrowserColumns {
    private BrowserColumns() {}

    static void add(TreeViewer viewer, TreeColumnLayout layout) {
        DateFormat time = DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT);
        NumberFormat number = NumberFormat.getInstance();
        TreeViewerColumn names = column(viewer, "browser.name", SWT.LEFT);
        names.setLabelProvider(new Names(JFaceResources.managerFor(viewer.getTree())));
        layout.setColumnData(
                names.getColumn(),
                new ColumnWeightData(1, new PixelConverter(viewer.getTree()).convertWidthInCharsToPixels(28)));
        fill(
                column(viewer, "browser.size", SWT.RIGHT),
                layout,
                13,
                entry -> entry.folder ? "" : number.format(entry.size));
        fill(
                column(viewer, "browser.modified", SWT.LEFT),
                layout,
                19,
                entry -> entry.modified > 0 ? time.format(entry.modified) : "");
        fill(column(viewer, "browser.owner", SWT.LEFT), layout, 9, entry -> entry.owner);
        fill(column(viewer, "browser.group", SWT.LEFT), layout, 12, entry -> entry.group);
        fill(
                column(viewer, "browser.mode", SWT.LEFT),
                layout,
                11,
                entry -> entry.owner.isEmpty() ? "" : Modes.text(entry.mode));
        fill(
                column(viewer, "browser.replication", SWT.RIGHT),
                layout,
                7,
                entry -> entry.replication > 0 ? number.format(entry.replication) : "");
        ColumnViewerToolTipSupport.enableFor(viewer);
    }

    private static TreeViewerColumn column(TreeViewer viewer, String titleKey, int alignment) {
        TreeViewerColumn column = new TreeViewerColumn(viewer, alignment);
        column.getColumn().setText(Messages.text(titleKey));
        return column;
    }

    private static void fill(
            TreeViewerColumn column, TreeColumnLayout layout, int characters, Function<FileEntry, String> text) {
        column.setLabelProvider(ColumnLabelProvider.createTextProvider(
                row -> row instanceof FileNode node ? text.apply(node.entry()) : ""));
        layout.setColumnData(
                column.getColumn(),
                new ColumnPixelData(
                        new PixelConverter(column.getColumn().getParent()).convertWidthInCharsToPixels(characters),
                        true,
                        false));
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

            if (element instanceof FileNode node) {
                return Workbench.shared(
                        node.entry().folder ? ISharedImages.IMG_OBJ_FOLDER : ISharedImages.IMG_OBJ_FILE);
            }
            if (element instanceof Note note) {
                return note.isError() ? Workbench.shared(ISharedImages.IMG_OBJS_ERROR_TSK) : null;
            }
            return images.get(Workbench.icon(
                    element instanceof Cluster ? "cluster" : element instanceof SandboxTarget ? "sandbox" : "local"));
        }

        @Override
        public @Nullable Color getForeground(Object element) {
            boolean faint = element instanceof FileNode node
                    ? node.isHidden()
                    : element instanceof Note note && note.kind() == Note.Kind.INFO;
            return faint ? JFaceResources.getColorRegistry().get(JFacePreferences.QUALIFIER_COLOR) : null;
        }
    }
}
