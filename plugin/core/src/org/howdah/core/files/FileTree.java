package org.howdah.core.files;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.cluster.Target;
import org.howdah.protocol.FileEntry;

/** Operations on one file system. Each blocks, so none belongs on the UI thread. */
public interface FileTree {
    /** The file system of a location, as a target's client and a user see it. An empty user is the logged-in one. */
    static FileTree at(Location location, Target target, String user, IProgressMonitor monitor) throws CoreException {
        return location.isLocal() ? new LocalDisk() : new RemoteFiles(target, user, monitor);
    }

    Optional<FileEntry> stat(Location location) throws CoreException;

    /** Gives a large folder's entries in parts, as they arrive. */
    void list(Location folder, Consumer<List<FileEntry>> parts) throws CoreException;

    default List<FileEntry> list(Location folder) throws CoreException {
        List<FileEntry> all = new ArrayList<>();
        list(folder, all::addAll);
        return all;
    }

    void makeFolders(Location folder) throws CoreException;

    /** The trash folder that would take a location, where there is one. */
    default Optional<Location> trashOf(Location location) throws CoreException {
        return Optional.empty();
    }

    byte[] head(Location file, int maxBytes) throws CoreException;

    /** Fails where the new location exists. */
    void rename(Location location, Location newLocation) throws CoreException;

    void delete(Location location) throws CoreException;

    /** All that is at or under a location, by relative path; the location itself has the empty path. */
    default SortedMap<String, FileEntry> walk(Location location) throws CoreException {
        SortedMap<String, FileEntry> found = new TreeMap<>();
        Deque<Location> folders = new ArrayDeque<>();
        BiConsumer<Location, FileEntry> add = (at, entry) -> {
            found.put(location.relativize(at), entry);
            if (entry.folder && (!at.isLocal() || LocalDisk.isCopyable(at.localFile()))) {
                folders.add(at);
            }
        };
        stat(location).ifPresent(entry -> add.accept(location, entry));
        while (!folders.isEmpty()) {
            Location folder = folders.remove();
            list(folder).forEach(entry -> add.accept(folder.resolve(entry.name), entry));
        }
        return found;
    }

    /** Changes when anything under the location is added, removed, renamed or written, but not when it is moved. */
    default String fingerprint(Location location) throws CoreException {
        StringBuilder listing = new StringBuilder();
        walk(location)
                .forEach((path, entry) -> listing.append(path)
                        .append('\0')
                        .append(entry.folder ? "" : entry.size + " " + entry.modified)
                        .append('\0'));
        return DigestUtils.sha256Hex(listing.toString());
    }
}
