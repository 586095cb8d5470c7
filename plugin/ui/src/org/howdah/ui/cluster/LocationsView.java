package org.howdah.ui.cluster;

import java.util.List;
import java.util.function.Function;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Cluster;
import org.howdah.core.cluster.Targets;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** The clusters, under the name that tutorials teach. */
public final class LocationsView extends ViewPart {
    public static final String ID = "org.howdah.ui.locations";
    private final Runnable reload = this::load;
    private TableViewer viewer;

    @Override
    public void createPartControl(Composite parent) {
        viewer = new TableViewer(parent, SWT.FULL_SELECTION);
        viewer.getTable().setHeaderVisible(true);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        column("locations.name", 20, Cluster::name);
        column(
                "locations.address",
                36,
                cluster -> cluster.folder().isEmpty() ? cluster.addresses().nameNode() : cluster.folder());
        column("locations.version", 11, Cluster::hadoopVersion);
        column(
                "locations.user",
                12,
                cluster -> cluster.account().principal().isEmpty()
                        ? cluster.account().user()
                        : cluster.account().principal());
        column("locations.queue", 12, cluster -> cluster.account().queue());
        viewer.addDoubleClickListener(event -> ClusterDialog.edit(
                getSite().getShell(), (Cluster) viewer.getStructuredSelection().getFirstElement()));
        MenuManager menu = new MenuManager();
        viewer.getTable().setMenu(menu.createContextMenu(viewer.getTable()));
        getSite().registerContextMenu(TargetHandlers.MENU, menu, viewer);
        getSite().setSelectionProvider(viewer);
        Targets.addListener(reload);
        load();
    }

    @Override
    public void setFocus() {
        viewer.getTable().setFocus();
    }

    @Override
    public void dispose() {
        Targets.removeListener(reload);
        super.dispose();
    }

    private void load() {
        Tasks.schedule(getPartName(), monitor -> {
            List<Cluster> clusters = Targets.clusters();
            Workbench.later(() -> {
                if (!viewer.getTable().isDisposed()) {
                    viewer.setInput(clusters);
                }
            });
        });
    }

    private void column(String titleKey, int characters, Function<Cluster, String> text) {
        TableViewerColumn column = new TableViewerColumn(viewer, SWT.LEFT);
        column.getColumn().setText(Messages.text(titleKey));
        column.getColumn().setWidth(new PixelConverter(viewer.getTable()).convertWidthInCharsToPixels(characters));
        column.setLabelProvider(ColumnLabelProvider.createTextProvider(element -> text.apply((Cluster) element)));
    }
}
