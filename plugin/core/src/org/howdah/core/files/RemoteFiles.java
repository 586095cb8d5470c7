package org.howdah.core.files;

import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.cluster.BridgeCallbacks;
import org.howdah.core.cluster.BridgeProcess;
import org.howdah.core.cluster.Bridges;
import org.howdah.core.cluster.Target;
import org.howdah.protocol.FileChange;
import org.howdah.protocol.FileDetails;
import org.howdah.protocol.FileEntry;

/** Files through a target's bridge. */
public final class RemoteFiles implements FileTree {
    private final BridgeProcess bridge;
    private final String user;
    private final IProgressMonitor monitor;

    public RemoteFiles(Target target, String user, IProgressMonitor monitor) throws CoreException {
        this(Bridges.of(target, monitor), user, monitor);
    }

    public RemoteFiles(BridgeProcess bridge, String user, IProgressMonitor monitor) {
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
    public void list(Location folder, Consumer<List<FileEntry>> parts) throws CoreException {
        try (BridgeCallbacks.Ticket ticket = bridge.callbacks().onListed(parts)) {
            bridge.callLong(remote -> remote.list(user, folder.uri(), ticket.id()), monitor);
        }
    }

    @Override
    public byte[] head(Location file, int maxBytes) throws CoreException {
        return Base64.getDecoder()
                .decode(bridge.<String>callLong(remote -> remote.head(user, file.uri(), maxBytes), monitor));
    }

    @Override
    public void makeFolders(Location folder) throws CoreException {
        bridge.call(remote -> remote.makeFolders(user, folder.uri()), monitor);
    }

    @Override
    public void rename(Location location, Location newLocation) throws CoreException {
        bridge.call(remote -> remote.rename(user, location.uri(), newLocation.uri()), monitor);
    }

    @Override
    public void delete(Location location) throws CoreException {
        bridge.call(remote -> remote.delete(user, location.uri()), monitor);
    }

    @Override
    public Optional<Location> trashOf(Location location) throws CoreException {
        return Optional.ofNullable(bridge.<String>call(remote -> remote.trashOf(user, location.uri()), monitor))
                .map(Location::parse);
    }

    public void trash(Location location) throws CoreException {
        bridge.call(remote -> remote.trash(user, location.uri()), monitor);
    }

    /** The rights are written as rwx or --x. */
    public boolean allows(Location location, String rights) throws CoreException {
        return bridge.call(remote -> remote.allows(user, location.uri(), rights), monitor);
    }

    public FileDetails details(Location location) throws CoreException {
        return bridge.callLong(remote -> remote.details(user, location.uri()), monitor);
    }

    public void change(Location location, FileChange change) throws CoreException {
        bridge.callLong(remote -> remote.change(user, location.uri(), change), monitor);
    }
}
