package org.howdah.ui.browser;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ViewPart;
import org.howdah.core.files.TargetFile;
import org.howdah.ui.Help;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;
import org.howdah.ui.cluster.TargetHandlers;
import org.howdah.ui.results.ResultEditor;

/** The HDFS Browser. */
public final class BrowserView extends ViewPart {
    public static final String ID = "org.howdah.ui.browser";
    private BrowserTree tree;
    private final IResourceChangeListener projectsChanged = event -> {
        if (Stream.of(event.getDelta().getAffectedChildren())
                .anyMatch(project -> project.getKind() != IResourceDelta.CHANGED
                        || (project.getFlags() & IResourceDelta.OPEN) != 0)) {
            Workbench.later(() -> tree.refresh());
        }
    };

    /** Updates all that shows these files or folders. Not for the UI thread. */
    public static void changed(List<TargetFile> files) throws CoreException {
        refreshAll();
        Workbench.later(() -> files.forEach(file -> ResultEditor.reloadAround(file.location())));
        for (TargetFile file : files) {
            WorkspaceRefresh.under(file.location());
        }
    }

    static void refreshAll() {
        Workbench.later(() -> {
            for (IWorkbenchWindow window : PlatformUI.getWorkbench().getWorkbenchWindows()) {
                if (window.getActivePage().findView(ID) instanceof BrowserView view) {
                    view.tree.refresh();
                }
            }
        });
    }

    BrowserTree tree() {
        return tree;
    }

    @Override
    public void createPartControl(Composite parent) {
        Help.attach(parent, Messages.text("help.browser"));
        tree = new BrowserTree(parent, SWT.MULTI, target -> true, ResultEditor::browse);
        MenuManager menu = new MenuManager();
        new FileActions(tree, getViewSite()).addTo(menu);
        tree.viewer.getTree().setMenu(menu.createContextMenu(tree.viewer.getTree()));
        getSite().registerContextMenu(TargetHandlers.MENU, menu, tree.viewer);
        getSite().setSelectionProvider(tree.viewer);
        DragAndDrop.install(tree);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(projectsChanged, IResourceChangeEvent.POST_CHANGE);
    }

    @Override
    public void setFocus() {
        tree.viewer.getTree().setFocus();
    }

    @Override
    public void dispose() {
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(projectsChanged);
        super.dispose();
    }
}
