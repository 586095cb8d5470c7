package org.howdah.ui.browser;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Target;
import org.howdah.protocol.FileEntry;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** Gives the tree what has been listed so far, and lists the rest in the background. Used on the UI thread only. */
final class BrowserContent implements ITreeContentProvider {
    private static final int RETRY_MILLIS = 2000;
    private final TreeViewer viewer;
    private final Map<Object, Listing> listings = new HashMap<>();
    private final Set<Object> retrying = new HashSet<>();
    private final Consumer<String> problem;
    private String filter = "";
    private Set<Object> openWhenFiltered = Set.of();

    /** The listener hears the whole text of the failure that is in view, or an empty one. */
    BrowserContent(TreeViewer viewer, Consumer<String> problem) {
        this.viewer = viewer;
        this.problem = problem;
    }

    @Override
    public Object[] getElements(Object input) {
        return ((List<?>) input).toArray();
    }

    @Override
    public Object[] getChildren(Object parent) {
        if (!hasChildren(parent)) {
            return new Object[0];
        }
        if (!listings.containsKey(parent)) {
            load(parent);
        }
        return window(parent).toArray();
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

    void setFilter(String text) {
        if (!text.equals(filter)) {
            filter = text;
            openWhenFiltered = Set.of(viewer.getExpandedElements());
            viewer.refresh(false);
        }
    }

    /** Lists all that is on screen again, which keeps its old rows meanwhile, and forgets the rest. */
    void reload() {
        // A widget that now shows a note or a file may still be open from the folder that it showed before.
        Set<Object> open = Stream.of(viewer.getVisibleExpandedElements())
                .filter(this::hasChildren)
                .collect(Collectors.toSet());
        listings.keySet().retainAll(open);
        Stream.of(viewer.getExpandedElements())
                .filter(element -> !open.contains(element))
                .forEach(element -> viewer.setExpandedState(element, false));
        // Only the widgets of closed folders go; the open ones are refreshed one by one as their rows arrive.
        viewer.refresh(false);
        open.forEach(this::load);
        tellProblem();
    }

    void tellProblem() {
        if (viewer.getTree().isDisposed()) {
            return;
        }
        problem.accept(listings.values().stream()
                .flatMap(listing -> listing.failure().stream())
                .filter(note -> viewer.getExpandedState(note.parent()))
                .map(Note::text)
                .findFirst()
                .orElse(""));
    }

    void turn(Note note) {
        listing(note.parent()).turn(note.kind() == Note.Kind.LATER);
        viewer.refresh(note.parent(), false);
        viewer.reveal(getChildren(note.parent())[0]);
    }

    /** Shows each level's rows, as far as the next level's own row. */
    void show(Map<Object, List<?>> levels, long began) {
        Map<Object, List<Object>> before = new HashMap<>();
        levels.forEach((parent, rows) -> {
            before.put(parent, window(parent));
            listing(parent).update(rows, true, began);
            if (parent instanceof FileNode node) {
                listing(node.parent()).bringIntoWindow(node);
            }
        });
        levels.keySet().stream().filter(this::hasChildren).forEach(parent -> {
            redraw(parent, before.get(parent));
            viewer.setExpandedState(parent, true);
        });
        tellProblem();
    }

    /** The result has the folder's entries, on the UI thread. */
    CompletableFuture<Stream<FileEntry>> load(Object parent) {
        long began = System.nanoTime();
        Listing listing = listing(parent);
        CompletableFuture<Stream<FileEntry>> listed = new CompletableFuture<>();
        Tasks.schedule(
                Messages.text(
                        "browser.listing",
                        parent instanceof FileNode node ? node.location() : ((Target) parent).name()),
                monitor -> {
                    List<?> children = List.of(Note.info(parent, "browser.cancelled"));
                    try {
                        children = Listings.children(
                                parent, early -> Workbench.later(() -> take(parent, early, false, began)), monitor);
                    } finally {
                        List<?> rows = children;
                        Workbench.later(() -> {
                            take(parent, rows, true, began);
                            listed.complete(listing.entries());
                        });
                    }
                });
        return listed;
    }

    private void take(Object parent, List<?> rows, boolean whole, long began) {
        if (viewer.getTree().isDisposed() || !listings.containsKey(parent)) {
            return;
        }

        List<Object> before = window(parent);
        if (listing(parent).update(rows, whole, began)) {
            redraw(parent, before);
            tellProblem();
            if (listing(parent)
                            .failure()
                            .filter(note -> note.kind() == Note.Kind.OUTAGE)
                            .isPresent()
                    && retrying.add(parent)) {
                viewer.getTree().getDisplay().timerExec(RETRY_MILLIS, () -> retry(parent));
            }
        }
    }

    /** Touches only the rows that changed, since each cell that is set costs the UI thread time. */
    private void redraw(Object parent, List<Object> before) {
        List<Object> after = window(parent);
        if (!after.equals(before)) {
            viewer.refresh(parent, false);
        }
        Map<Object, Object> old = before.stream().collect(Collectors.toMap(row -> row, row -> row));
        for (Object row : after) {
            if (row instanceof FileNode node
                    && old.get(row) instanceof FileNode was
                    && !was.entry().equals(node.entry())) {
                viewer.update(node, null);
            }
        }
    }

    private List<Object> window(Object parent) {
        return listing(parent).window(filter, openWhenFiltered);
    }

    private void retry(Object parent) {
        retrying.remove(parent);
        if (!viewer.getTree().isDisposed() && viewer.getExpandedState(parent)) {
            load(parent);
        } else {
            listings.remove(parent);
        }
    }

    private Listing listing(Object parent) {
        return listings.computeIfAbsent(parent, Listing::new);
    }
}
