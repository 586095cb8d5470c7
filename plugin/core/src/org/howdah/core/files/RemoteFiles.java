package org.howdah.core.files;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.howdah.core.Messages;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.BridgeProcess;
import org.howdah.core.cluster.Bridges;
import org.howdah.core.cluster.Target;
import org.howdah.protocol.FileEntry;

/** A cluster's files, through a target's bridge. */
public final class RemoteFiles implements FileTree {
    private static final int KILOBYTE = 1024;
    private static final int PARALLEL_UPLOADS = 8;

    private final BridgeProcess bridge;
    private final String user;
    private final IProgressMonitor monitor;

    public RemoteFiles(Target target, String user, IProgressMonitor monitor) throws CoreException {
        this(Bridges.of(target, monitor), user, monitor);
    }

    private RemoteFiles(BridgeProcess bridge, String user, IProgressMonitor monitor) {
        this.bridge = bridge;
        this.user = user;
        this.monitor = monitor;
    }

    /** The user's home folder on the target's default file system. */
    public Location home() throws CoreException {
        return Location.parse(bridge.call(remote -> remote.home(user), monitor));
    }

    @Override
    public Optional<FileEntry> stat(Location location) throws CoreException {
        return Optional.ofNullable(bridge.call(remote -> remote.stat(user, location.uri()), monitor));
    }

    @Override
    public List<FileEntry> list(Location folder) throws CoreException {
        return bridge.call(remote -> remote.list(user, folder.uri()), monitor);
    }

    @Override
    public byte[] head(Location file, int maxBytes) throws CoreException {
        return Base64.getDecoder()
                .decode(bridge.<String>call(remote -> remote.head(user, file.uri(), maxBytes), monitor));
    }

    @Override
    public void rename(Location location, Location newLocation) throws CoreException {
        bridge.call(remote -> remote.rename(user, location.uri(), newLocation.uri()), monitor);
    }

    @Override
    public void delete(Location location) throws CoreException {
        bridge.call(remote -> remote.delete(user, location.uri()), monitor);
    }

    /**
     * Uploads files, given by their relative paths, under a new hidden name beside the destination. The caller renames
     * the result, so that no job sees half an upload. A failed or cancelled one is removed.
     */
    public Location uploadBeside(Location destination, Map<String, Path> files) throws CoreException {
        Location draft = destination.parent().resolve("." + destination.name() + ".upload-" + UUID.randomUUID());
        long kilobytes = files.values().stream()
                .mapToLong(file -> file.toFile().length() / KILOBYTE + 1)
                .sum();
        SubMonitor progress = SubMonitor.convert(
                monitor, Messages.text("upload.task", destination), (int) Math.min(kilobytes, Integer.MAX_VALUE));
        Deque<CompletableFuture<Void>> running = new ArrayDeque<>();
        boolean whole = false;
        try {
            for (Map.Entry<String, Path> file : files.entrySet()) {
                progress.subTask(file.getKey());
                running.add(bridge.upload(
                        user,
                        file.getValue(),
                        draft.resolve(file.getKey()).uri(),
                        bytes -> progress.worked(Math.max(1, bytes / KILOBYTE)),
                        monitor));
                if (running.size() == PARALLEL_UPLOADS) {
                    Tasks.await(running.remove(), monitor);
                }
            }
            while (!running.isEmpty()) {
                Tasks.await(running.remove(), monitor);
            }
            whole = true;
            return draft;
        } finally {
            if (!whole) {
                running.forEach(upload -> upload.cancel(true));
                new RemoteFiles(bridge, user, new NullProgressMonitor()).delete(draft);
            }
        }
    }
}
