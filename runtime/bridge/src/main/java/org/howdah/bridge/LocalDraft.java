package org.howdah.bridge;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.fs.permission.FsPermission;
import org.howdah.protocol.CopyOrder;

/** A draft on this machine. Java writes it, since Hadoop would add a .crc file. */
final class LocalDraft implements Draft {
    private final Path draft;
    private final Path destination;
    private final boolean replace;
    private final int mode;

    LocalDraft(CopyOrder order) {
        draft = Client.localFile(Client.path(order.draft)).toPath();
        destination = Client.localFile(Client.path(order.destination)).toPath();
        replace = order.replace;
        mode = order.mode;
    }

    @Override
    public OutputStream create() throws IOException {
        if (!draft.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            return new FileOutputStream(Files.createFile(draft).toFile());
        }
        Files.createFile(
                draft,
                PosixFilePermissions.asFileAttribute(
                        PosixFilePermissions.fromString(new FsPermission((short) mode).toString())));
        OutputStream out = new FileOutputStream(draft.toFile());
        if (replace && Files.exists(destination)) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(destination));
        }
        return out;
    }

    @Override
    public void publish() throws IOException {
        if (replace) {
            Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
            // Hadoop's checksum of the old bytes would make the new ones unreadable.
            destination
                    .resolveSibling("." + destination.getFileName() + ".crc")
                    .toFile()
                    .delete();
        } else {
            Files.move(draft, destination);
        }
    }

    @Override
    public void discard() throws IOException {
        Files.deleteIfExists(draft);
    }
}
