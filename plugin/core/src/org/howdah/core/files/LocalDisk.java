package org.howdah.core.files;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;
import org.howdah.protocol.FileEntry;

/** This machine's files, which need no bridge. */
public final class LocalDisk implements FileTree {
    @Override
    public Optional<FileEntry> stat(Location location) {
        File file = location.localFile().toFile();
        return file.exists() ? Optional.of(entry(file)) : Optional.empty();
    }

    @Override
    public List<FileEntry> list(Location folder) throws CoreException {
        try (Stream<Path> children = Files.list(folder.localFile())) {
            return children.map(child -> entry(child.toFile())).toList();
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

    private static FileEntry entry(File file) {
        return new FileEntry(file.getName(), file.isDirectory(), file.length(), file.lastModified());
    }
}
