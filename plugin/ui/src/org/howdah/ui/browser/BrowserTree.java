package org.howdah.ui.browser;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.ISharedImages;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.cluster.Target;
import org.howdah.core.cluster.Targets;
import org.howdah.core.files.TargetFile;
import org.howdah.core.files.TypedPath;
import org.howdah.core.library.HadoopVersion;
import org.howdah.core.results.Result;
import org.howdah.ui.Banner;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;
import org.howdah.ui.cluster.TargetHandlers;

/** The targets and their files, under a field for the path and one for a filter. */
final class BrowserTree {
    static final Local LOCAL = new Local(HadoopVersion.DEFAULT);
    final TreeViewer viewer;
    private final BrowserContent content;
    private final Text path;
    private final Text filter;
    private final List<Target> targets = new ArrayList<>();
    private final Predicate<Target> shown;
    private final Runnable targetsChanged = () -> Workbench.later(this::refresh);
    private Target current = LOCAL;

    /** The opener gets each file that is double-clicked, and each such folder that holds a job's output. */
    BrowserTree(Composite parent, int style, Predicate<Target> shown, Consumer<TargetFile> opener) {
        this.shown = shown;
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 2).applyTo(parent);
        path = new Text(parent, SWT.BORDER);
        path.setMessage(Messages.text("browser.goTo"));
        GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(path);
        filter = new Text(parent, SWT.SEARCH | SWT.ICON_CANCEL);
        filter.setMessage(Messages.text("browser.filter"));
        GridDataFactory.fillDefaults()
                .hint(new PixelConverter(filter).convertWidthInCharsToPixels(20), SWT.DEFAULT)
                .applyTo(filter);
        Composite area = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).span(2, 1).applyTo(area);
        TreeColumnLayout layout = new TreeColumnLayout();
        area.setLayout(layout);
        viewer = new TreeViewer(area, style | SWT.FULL_SELECTION | SWT.H_SCROLL | SWT.V_SCROLL);
        viewer.getTree().setHeaderVisible(true);
        viewer.setUseHashlookup(true);
        content = new BrowserContent(viewer, new Banner(parent, ISharedImages.IMG_OBJS_ERROR_TSK)::show);
        viewer.getTree().addListener(SWT.Collapse, event -> Workbench.later(content::tellProblem));
        viewer.setContentProvider(content);
        BrowserColumns.add(viewer, layout);
        viewer.setInput(targets);
        viewer.addDoubleClickListener(
                event -> open(((IStructuredSelection) event.getSelection()).getFirstElement(), opener));
        viewer.addSelectionChangedListener(
                event -> follow(event.getStructuredSelection().getFirstElement()));
        filter.addModifyListener(event -> content.setFilter(filter.getText().strip()));
        path.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_RETURN) {
                event.doit = false;
                event.detail = SWT.TRAVERSE_NONE;
                goToTypedPath();
            }
        });
        Targets.addListener(targetsChanged);
        parent.addDisposeListener(event -> Targets.removeListener(targetsChanged));
        refresh();
    }

    /** Reads the way to a file, and returns what shows it in a tree on the UI thread. */
    static Consumer<BrowserTree> locate(TargetFile file, IProgressMonitor monitor) throws CoreException {
        long began = System.nanoTime();
        List<Target> all = Targets.all(LOCAL.version());
        Map<Object, List<?>> levels = Listings.pathTo(
                file.location().isLocal() || file.target() instanceof Local
                        ? new TargetFile(LOCAL, file.location())
                        : file,
                monitor);
        return tree -> tree.show(all, levels, began);
    }

    List<FileNode> selection() {
        return Stream.of(viewer.getStructuredSelection().toArray())
                .filter(FileNode.class::isInstance)
                .map(FileNode.class::cast)
                .toList();
    }

    /** What the path field names, which need not exist. */
    Tasks.Work<TargetFile> typedPath() {
        Target target = current;
        String text = path.getText();
        return monitor -> TypedPath.resolve(target, text, monitor);
    }

    void reveal(Tasks.Work<TargetFile> wanted) {
        Workbench.inBackground(Messages.text("browser.goTo"), monitor -> {
            Consumer<BrowserTree> located = locate(wanted.run(monitor), monitor);
            Workbench.later(() -> located.accept(this));
        });
    }

    void refresh() {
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

    private void goToTypedPath() {
        Tasks.Work<TargetFile> typed = typedPath();
        reveal(monitor -> {
            TargetFile file = typed.run(monitor);
            file.entry(monitor);
            return file;
        });
    }

    private void follow(Object row) {
        if (row instanceof FileNode node) {
            current = node.file().target();
            path.setText(pathOf(node));
        } else if (row instanceof Target target) {
            current = target;
            path.setText("");
        }
    }

    /** Short, unless it lies on another file system than the target's own. */
    private static String pathOf(FileNode node) {
        FileNode top = node;
        while (top.parent() instanceof FileNode above) {
            top = above;
        }
        return node.location().isLocal() || top.entry().name.contains("://")
                ? node.location().toString()
                : node.location().path();
    }

    private void setTargets(List<Target> all) {
        List<Target> wanted = all.stream().filter(shown).toList();
        if (!targets.equals(wanted)) {
            targets.clear();
            targets.addAll(wanted);
            if (!wanted.contains(current)) {
                path.setText("");
            }
            current = wanted.stream()
                    .filter(target -> target.id().equals(current.id()))
                    .findFirst()
                    .orElse(wanted.isEmpty() ? LOCAL : wanted.get(0));
            viewer.refresh();
        }
    }

    private void show(List<Target> all, Map<Object, List<?>> levels, long began) {
        if (viewer.getTree().isDisposed()) {
            return;
        }
        setTargets(all);
        filter.setText("");
        content.show(levels, began);
        Object deepest = List.copyOf(levels.keySet()).get(levels.size() - 1);
        viewer.setSelection(new StructuredSelection(deepest), true);
        if (content.hasChildren(deepest)) {
            // At the top, so that the files under it are in view.
            Stream.of(viewer.getTree().getSelection()).forEach(viewer.getTree()::setTopItem);
        }
    }

    private void open(Object row, Consumer<TargetFile> opener) {
        if (row instanceof Note note) {
            open(note);
        } else if (row instanceof FileNode file && !file.entry().folder) {
            opener.accept(file.file());
        } else if (viewer.getExpandedState(row)) {
            viewer.setExpandedState(row, false);
            content.tellProblem();
        } else if (row != null) {
            content.load(row).thenAccept(entries -> {
                if (row instanceof FileNode folder && Result.isOutput(entries)) {
                    opener.accept(folder.file());
                }
            });
            viewer.setExpandedState(row, true);
        }
    }

    private void open(Note note) {
        if (note.isError()) {
            MessageDialog.openError(viewer.getTree().getShell(), Messages.text("browser.failed"), note.text());
        } else if (note.kind() != Note.Kind.INFO) {
            content.turn(note);
        } else if (note.parent() instanceof SandboxTarget target) {
            TargetHandlers.startSandbox(target.sandbox());
        }
    }
}
