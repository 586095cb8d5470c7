package org.howdah.ui.browser;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.part.ViewPart;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.cluster.Target;
import org.howdah.core.cluster.Targets;
import org.howdah.core.files.Location;
import org.howdah.core.library.HadoopVersion;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;
import org.howdah.ui.cluster.TargetHandlers;

/** The HDFS Browser. */
public final class BrowserView extends ViewPart {
    public static final String ID = "org.howdah.ui.browser";

    private static final int ROWS_AT_ONCE = 1000;
    private static final Local LOCAL = new Local(HadoopVersion.DEFAULT);

    private final Runnable targetsChanged = () -> Workbench.later(this::refresh);
    private final IResourceChangeListener projectsChanged = event -> {
        if (Stream.of(event.getDelta().getAffectedChildren())
                .anyMatch(project -> project.getKind() != IResourceDelta.CHANGED
                        || (project.getFlags() & IResourceDelta.OPEN) != 0)) {
            targetsChanged.run();
        }
    };
    private final List<Target> targets = new ArrayList<>();
    private TreeViewer viewer;
    private BrowserContent content;

    /** Shows a job's output folder, leaving the focus where it is. May be called on any thread. */
    public static void reveal(Target ranOn, Location output) {
        Target target = output.isLocal() || ranOn instanceof Local ? LOCAL : ranOn;
        long began = System.nanoTime();
        Tasks.schedule(Messages.text("browser.listing", output), monitor -> {
            List<Target> all = Targets.all(LOCAL.version());
            Map<Object, List<?>> levels = Listings.pathTo(target, output, monitor);
            Workbench.later(() -> {
                try {
                    ((BrowserView) Workbench.window().getActivePage().showView(ID, null, IWorkbenchPage.VIEW_VISIBLE))
                            .show(all, levels, began);
                    FileEditors.reloadUnder(output);
                } catch (PartInitException e) {
                    ILog.get().log(e.getStatus());
                }
            });
            WorkspaceRefresh.around(output);
        });
    }

    @Override
    public void createPartControl(Composite parent) {
        Composite area = new Composite(parent, SWT.NONE);
        TreeColumnLayout layout = new TreeColumnLayout();
        area.setLayout(layout);
        viewer = new TreeViewer(area, SWT.FULL_SELECTION | SWT.H_SCROLL | SWT.V_SCROLL);
        viewer.getTree().setHeaderVisible(true);
        viewer.setUseHashlookup(true);
        viewer.setDisplayIncrementally(ROWS_AT_ONCE);
        content = new BrowserContent(viewer);
        viewer.setContentProvider(content);
        BrowserColumns.add(viewer, layout);
        viewer.setInput(targets);
        viewer.addDoubleClickListener(event -> open(((IStructuredSelection) event.getSelection()).getFirstElement()));
        MenuManager menu = new MenuManager();
        viewer.getTree().setMenu(menu.createContextMenu(viewer.getTree()));
        getSite().registerContextMenu(menu, viewer);
        getSite().setSelectionProvider(viewer);
        getSite()
                .getService(IHandlerService.class)
                .activateHandler(IWorkbenchCommandConstants.FILE_REFRESH, new AbstractHandler() {
                    @Override
                    public @Nullable Object execute(ExecutionEvent event) {
                        refresh();
                        return null;
                    }
                });
        Targets.addListener(targetsChanged);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(projectsChanged, IResourceChangeEvent.POST_CHANGE);
        refresh();
    }

    @Override
    public void setFocus() {
        viewer.getTree().setFocus();
    }

    @Override
    public void dispose() {
        Targets.removeListener(targetsChanged);
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(projectsChanged);
        super.dispose();
    }

    private void refresh() {
        Tasks.schedule(Messages.text("browser.refreshing"), monitor -> {
            List<Target> all = Targets.all(LOCAL.version());
            Workbench.later(() -> {
                if (!viewer.getTree().isDisposed()) {
                    setTargets(all);
                    content.reload();
                }
            });
        });
    }

    private void setTargets(List<Target> all) {
        if (!targets.equals(all)) {
            targets.clear();
            targets.addAll(all);
            viewer.refresh();
        }
    }

    private void show(List<Target> all, Map<Object, List<?>> levels, long began) {
        setTargets(all);
        Object deepest = null;
        for (Map.Entry<Object, List<?>> level : levels.entrySet()) {
            deepest = level.getKey();
            content.show(deepest, level.getValue(), began);
            viewer.setExpandedState(deepest, true);
        }
        viewer.setSelection(new StructuredSelection(deepest), true);
        // At the top, so that the files under it are in view.
        Stream.of(viewer.getTree().getSelection()).forEach(viewer.getTree()::setTopItem);
    }

    private void open(Object element) {
        if (element instanceof Note note && note.isError()) {
            MessageDialog.openError(getSite().getShell(), getPartName(), note.text());
        } else if (element instanceof Note note && note.parent() instanceof SandboxTarget) {
            TargetHandlers.startSandbox();
        } else if (content.hasChildren(element)) {
            viewer.setExpandedState(element, !viewer.getExpandedState(element));
        } else if (element instanceof FileNode file) {
            FileEditors.open(file.target(), file.location());
        }
    }
}
