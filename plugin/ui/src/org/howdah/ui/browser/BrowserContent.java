package org.howdah.ui.browser;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Target;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** Gives the tree what has been listed so far, and lists the rest in the background. Used on the UI thread only. */
final class BrowserContent implements ITreeContentProvider {
    private final TreeViewer viewer;
    private final Map<Object, List<?>> rows = new HashMap<>();
    // A slow listing must not replace a later one.
    private final Map<Object, Long> listedAt = new HashMap<>();

    BrowserContent(TreeViewer viewer) {
        this.viewer = viewer;
    }

    @Override
    public Object[] getElements(Object input) {
        return ((List<?>) input).toArray();
    }

    @Override
    public Object[] getChildren(Object parent) {
        if (hasChildren(parent) && !rows.containsKey(parent)) {
            rows.put(parent, List.of(new Note(parent, Messages.text("browser.loading"), false)));
            load(parent);
        }
        return rows.getOrDefault(parent, List.of()).toArray();
    }

    @Override
    public @Nullable Object getParent(Object element) {
        if (element instanceof Note note) {
            return note.parent();
        }
        return element instanceof FileNode node ? node.parent() : null;
    }

    @Override
    public boolean hasChildren(Object element) {
        return element instanceof Target || (element instanceof FileNode node && node.entry().folder);
    }

    /** Lists all that is on screen again, which keeps its old rows meanwhile, and forgets the rest. */
    void reload() {
        List<Object> open = List.of(viewer.getVisibleExpandedElements());
        rows.keySet().retainAll(open);
        listedAt.keySet().retainAll(open);
        Stream.of(viewer.getExpandedElements())
                .filter(element -> !open.contains(element))
                .forEach(element -> viewer.setExpandedState(element, false));
        viewer.refresh();
        open.forEach(this::load);
    }

    /** Shows rows whose listing began at the given System.nanoTime. */
    void show(Object parent, List<?> children, long began) {
        if (!viewer.getTree().isDisposed() && began - listedAt.getOrDefault(parent, began) >= 0) {
            listedAt.put(parent, began);
            rows.put(parent, children);
            viewer.refresh(parent);
        }
    }

    private void load(Object parent) {
        long began = System.nanoTime();
        Tasks.schedule(
                Messages.text(
                        "browser.listing",
                        parent instanceof FileNode node ? node.location() : ((Target) parent).name()),
                monitor -> {
                    List<?> children = List.of(new Note(parent, Messages.text("browser.cancelled"), false));
                    try {
                        children = Listings.children(parent, monitor);
                    } finally {
                        List<?> listed = children;
                        Workbench.later(() -> show(parent, listed, began));
                    }
                });
    }
}
