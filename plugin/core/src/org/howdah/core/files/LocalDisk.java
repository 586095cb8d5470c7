package org.howdah.core.files;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;
import org.howdah.protocol.FileEntry;

/** This machine's files, which need no bridge. */
public final class LocalDisk implements FileTree {
    private static final int BATCH = 1000;

    /** False for a device, a pipe or a broken link, and for a link to a folder above it, which would never end. */
    public static boolean isCopyable(Path path) {
        try {
            if (Files.isDirectory(path) && Files.isSymbolicLink(path)) {
                for (Path above = path.getParent(); above != null; above = above.getParent()) {
                    if (above.toRealPath().startsWith(path.toRealPath())) {
                        return false;
                    }
                }
            }
            return Files.isDirectory(path) || Files.isRegularFile(path);
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public Optional<FileEntry> stat(Location location) {
        Path file = location.localFile();
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? Optional.of(entry(file)) : Optional.empty();
    }

    @Override
    public void list(Location folder, Consumer<List<FileEntry>> parts) throws CoreException {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder.localFile())) {
            List<FileEntry> batch = new ArrayList<>();
            for (Path child : children) {
                batch.add(entry(child));
                if (batch.size() == BATCH) {
                    parts.accept(List.copyOf(batch));
                    batch.clear();
                }
            }
            parts.accept(batch);
        } catch (IOException | DirectoryIteratorException e) {
            throw Failures.disk(e);
        }
    }

    @Override
    public void makeFolders(Location folder) throws CoreException {
        try {
            if (!Files.isDirectory(folder.localFile())) {
                Files.createDirectories(folder.localFile());
            }
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }

    @Override
    public byte[] head(Location file, int maxBytes) throws CoreException {
        try (InputStream in = Files.newInputStream(file.localFile())) {
            return in.readNBytes(maxBytes);
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }

    @Override
    public void rename(Location location, Location newLocation) throws CoreException {
        try {
            Files.move(location.localFile(), newLocation.localFile());
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }

    /** Follows no link. */
    @Override
    public void delete(Location location) throws CoreException {
        EFS.getLocalFileSystem().fromLocalFile(location.localFile().toFile()).delete(EFS.NONE, null);
    }

    private static FileEntry entry(Path path) {
        File file = path.toFile();
        FileEntry entry = new FileEntry(file.getName(), file.isDirectory(), file.length(), file.lastModified());
        try {
            PosixFileAttributes posix = Files.readAttributes(path, PosixFileAttributes.class);
            entry.owner = posix.owner().getName();
            entry.group = posix.group().getName();
            entry.mode = posix.permissions().stream()
                    .mapToInt(permission -> 0400 >> permission.ordinal())
                    .sum();
        } catch (IOException | UnsupportedOperationException none) {
            // A broken link, or Windows.
        }
        return entry;
    }
}
