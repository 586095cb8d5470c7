package org.howdah.core.health;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;
import org.howdah.core.Messages;
import org.howdah.core.files.Location;
import org.howdah.core.files.Modes;
import org.howdah.core.files.RemoteFiles;
import org.howdah.protocol.FileChange;
import org.howdah.protocol.FileEntry;

/**
 * Checks the folders that a user's jobs write to. It mends the user's own, and gives an administrator's commands for
 * the rest.
 */
public final class UserFolders {
    private static final int OWNER_RIGHTS = 0700;
    private static final int MOUNT_FOLDER_MODE = 0555;
    private final RemoteFiles files;
    private final String user;
    private final boolean mayChange;

    /** A folder, and the mode that it gets. */
    public enum Kind {
        HOME("u+rwx"),
        STAGING("700"),
        HISTORY("770");

        private final String mode;

        Kind(String mode) {
            this.mode = mode;
        }

        String title() {
            return Messages.text(
                    switch (this) {
                        case HOME -> "folder.home";
                        case STAGING -> "folder.staging";
                        case HISTORY -> "folder.history";
                    });
        }
    }

    /**
     * What was mended, or what is wrong and yet stops no job.
     *
     * @param sound false for the latter
     */
    public record Outcome(List<String> notes, boolean sound) {}

    public UserFolders(RemoteFiles files, String user, boolean mayChange) {
        this.files = files;
        this.user = user;
        this.mayChange = mayChange;
    }

    /** Fails, with the commands, where a job would. */
    public Outcome require(Kind kind, Location folder) throws CoreException {
        List<String> mended = new ArrayList<>();
        if (isInOrder(kind, folder)) {
            return new Outcome(mended, true);
        }
        List<Location> way = Stream.iterate(folder, at -> !at.equals(at.root()), Location::parent)
                .sorted(Comparator.comparing(Location::path))
                .toList();
        Location parent = folder.root();
        FileEntry entry = files.stat(parent).orElseThrow();
        for (Location next : way) {
            if (!gains(parent, entry, "--x", mended)) {
                throw refusal(
                        kind,
                        folder,
                        Messages.text("folder.closed", user, describe(parent, entry)),
                        way.subList(Math.max(0, way.indexOf(parent)), way.size() - 1),
                        parent.equals(parent.root()));
            }
            Optional<FileEntry> found = files.stat(next);
            if (found.isEmpty()) {
                return new Outcome(requireCreatable(kind, folder, parent, entry, mended), true);
            }
            if (!found.get().folder) {
                throw Failures.of("folder.isFile", kind.title(), next.path());
            }
            parent = next;
            entry = found.get();
        }
        if (isUsable(kind, folder, entry, mended)) {
            return new Outcome(mended, true);
        }
        CoreException refusal =
                refusal(kind, folder, Messages.text("folder.foreign", user, describe(folder, entry)), List.of(), false);
        if (kind != Kind.HISTORY) {
            throw refusal;
        }
        mended.add(Messages.text("folder.noRecord", refusal.getMessage()));
        return new Outcome(mended, false);
    }

    /** The usual case, in one request. */
    private boolean isInOrder(Kind kind, Location folder) {
        try {
            return files.stat(folder)
                    .filter(entry -> entry.folder
                            && isOwn(entry)
                            && (kind == Kind.STAGING ? entry.mode : entry.mode & OWNER_RIGHTS) == OWNER_RIGHTS)
                    .isPresent();
        } catch (CoreException closedOnTheWay) {
            return false;
        }
    }

    private List<String> requireCreatable(
            Kind kind, Location folder, Location parent, FileEntry entry, List<String> mended) throws CoreException {
        if (parent.scheme().equals("viewfs") && entry.mode == MOUNT_FOLDER_MODE) {
            // A fallback mount may take the folder, whatever this one says.
            return mended;
        }
        if (!gains(parent, entry, "-wx", mended)) {
            throw refusal(
                    kind, folder, Messages.text("folder.missing", user, describe(parent, entry)), List.of(), false);
        }
        // Hadoop makes the other two when it needs them, each with its own modes.
        if (kind == Kind.HOME && mayChange) {
            files.makeFolders(folder);
            mended.add(Messages.text("folder.made", folder.path()));
        }
        return mended;
    }

    private boolean isUsable(Kind kind, Location folder, FileEntry entry, List<String> mended) throws CoreException {
        if (kind != Kind.STAGING) {
            return gains(folder, entry, "rwx", mended);
        }
        if (isOwn(entry) && entry.mode != OWNER_RIGHTS && mayChange) {
            setMode(folder, entry, OWNER_RIGHTS, mended);
        }
        // Hadoop refuses a staging folder of another owner, whatever its mode.
        return isOwn(entry);
    }

    /** Whether the user has the rights, after mending where the folder is the user's own. */
    private boolean gains(Location folder, FileEntry entry, String rights, List<String> mended) throws CoreException {
        if (files.allows(folder, rights)) {
            return true;
        }
        if (isOwn(entry) && mayChange) {
            setMode(folder, entry, entry.mode | OWNER_RIGHTS, mended);
            return true;
        }
        return false;
    }

    private void setMode(Location folder, FileEntry entry, int mode, List<String> mended) throws CoreException {
        FileChange change = new FileChange();
        change.mode = mode;
        files.change(folder, change);
        mended.add(Messages.text("folder.mended", folder.path(), Modes.text(entry.mode), Modes.text(mode)));
    }

    private boolean isOwn(FileEntry entry) {
        return entry.owner.equalsIgnoreCase(user) || entry.owner.startsWith(user + "@");
    }

    /** What lies under a closed folder cannot be seen, so the commands cover all of it. */
    private CoreException refusal(
            Kind kind, Location folder, String cause, List<Location> closed, boolean rootIsClosed) {
        List<String> commands = new ArrayList<>(List.of("hdfs dfs -mkdir -p " + quote(folder.path())));

        List<Location> toOpen = Stream.concat(Stream.of(folder.root()).filter(root -> rootIsClosed), closed.stream())
                .toList();
        if (!toOpen.isEmpty()) {
            commands.add("hdfs dfs -chmod a+x "
                    + toOpen.stream().map(UserFolders::pattern).collect(Collectors.joining(" ")));
        }
        commands.add("hdfs dfs -chown " + quote(user) + " " + pattern(folder));
        commands.add("hdfs dfs -chmod " + kind.mode + " " + pattern(folder));
        return Failures.of("folder.refused", kind.title(), folder.path(), cause, String.join("\n", commands));
    }

    private static String describe(Location folder, FileEntry entry) {
        return "%s (%s %s:%s)".formatted(folder.path(), Modes.text(entry.mode), entry.owner, entry.group);
    }

    /** Hadoop's shell expands wildcards itself. */
    private static String pattern(Location folder) {
        return quote(folder.path().replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0"));
    }

    private static String quote(String word) {
        return word.matches("[\\w./@-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
