package org.howdah.bridge;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.howdah.protocol.CopyOrder;

/** A draft on one of Hadoop's file systems. */
final class ClusterDraft implements Draft {
    private final FileSystem files;
    private final Path draft;
    private final Path destination;
    private final boolean replace;

    ClusterDraft(FileSystem files, CopyOrder order) {
        this.files = files;
        draft = Client.path(order.draft);
        destination = Client.path(order.destination);
        replace = order.replace;
    }

    @Override
    public OutputStream create() throws IOException {
        if (!replace) {
            return files.create(draft, false);
        }
        // A rename needs the folder's permission only, and would get around the file's own.
        HadoopFiles.require(
                Compatible.allows(files, destination, "-w-"),
                "You may not write " + destination + ". Change its permissions, or choose another name");
        FileStatus old = files.getFileStatus(destination);
        return files.create(
                draft,
                new FsPermission((short) 0600),
                false,
                files.getConf().getInt("io.file.buffer.size", 4096),
                old.getReplication(),
                old.getBlockSize(),
                null);
    }

    @Override
    public void publish() throws IOException {
        if (replace) {
            Attributes.copy(files, destination, draft);
            Compatible.replace(files, draft, destination);
        } else {
            HadoopFiles.require(
                    files.rename(draft, destination),
                    "Cannot make " + destination + ". Check whether it has appeared meanwhile");
        }
    }

    @Override
    public void discard() throws IOException {
        files.delete(draft, false);
    }
}
