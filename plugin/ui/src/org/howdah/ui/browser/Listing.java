package org.howdah.ui.browser;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.howdah.protocol.FileEntry;
import org.howdah.ui.Messages;

/**
 * The rows of one folder, of which the tree gets a window: a widget for each of 100,000 would hold the UI for minutes.
 */
final class Listing {
    private static final int WINDOW = 100;
    private final Object parent;
    private List<?> all;
    private List<?> matching = List.of();
    private String filter = "";
    private int offset;
    private boolean partial = true;
    private long listedAt;

    Listing(Object parent) {
        this.parent = parent;
        all = List.of();
        listedAt = System.nanoTime() - TimeUnit.DAYS.toNanos(1);
    }

    /** Takes rows whose listing began at the given System.nanoTime, unless it has better ones. */
    boolean update(List<?> rows, boolean whole, long began) {
        if (began - listedAt < 0 || (!whole && !partial)) {
            return false;
        }
        all = rows;
        matching = select(filter);
        partial = !whole;
        listedAt = began;
        return true;
    }

    Optional<Note> failure() {
        return all.stream()
                .limit(1)
                .filter(Note.class::isInstance)
                .map(Note.class::cast)
                .filter(Note::isError)
                .findFirst();
    }

    Stream<FileEntry> entries() {
        return all.stream().filter(FileNode.class::isInstance).map(row -> ((FileNode) row).entry());
    }

    void turn(boolean forward) {
        offset += forward ? WINDOW : -WINDOW;
    }

    void bringIntoWindow(Object row) {
        filter = "";
        matching = all;
        offset = Math.max(0, all.indexOf(row)) / WINDOW * WINDOW;
    }

    /** A folder that is open stays, whatever its name, since the matches may be inside it. */
    List<Object> window(String wanted, Set<Object> open) {
        if (!wanted.equals(filter)) {
            filter = wanted;
            matching = select(wanted);
            offset = 0;
        }
        offset = Math.max(0, Math.min(offset, (matching.size() - 1) / WINDOW * WINDOW));
        int end = Math.min(matching.size(), offset + WINDOW);
        Set<Object> rows = new LinkedHashSet<>();
        if (offset > 0) {
            rows.add(new Note(parent, Messages.text("browser.earlier", Math.min(WINDOW, offset)), Note.Kind.EARLIER));
        }
        if (!filter.isEmpty()) {
            all.stream()
                    .filter(row -> row instanceof FileNode node && node.entry().folder && open.contains(row))
                    .forEach(rows::add);
        }
        rows.addAll(matching.subList(offset, end));
        if (partial) {
            rows.add(Note.info(parent, "browser.loading"));
        } else if (end < matching.size()) {
            rows.add(new Note(parent, Messages.text("browser.later", end, matching.size()), Note.Kind.LATER));
        } else if (rows.isEmpty()) {
            rows.add(Note.info(parent, "browser.noMatch"));
        }
        return List.copyOf(rows);
    }

    private List<?> select(String text) {
        String wanted = text.toLowerCase(Locale.ROOT);
        return wanted.isEmpty()
                ? all
                : all.stream()
                        .filter(row -> !(row instanceof FileNode node)
                                || node.isTop()
                                || node.entry().name.toLowerCase(Locale.ROOT).contains(wanted))
                        .toList();
    }
}
