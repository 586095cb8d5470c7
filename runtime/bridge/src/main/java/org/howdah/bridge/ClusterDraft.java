package org.howdah.bridge;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.howdah.protocol.CopyOrder;
import org.howdah.protocol.Words;

/** A draft on one of Hadoop's file systems. */
final class ClusterDraft implements Draft {
    private final FileSystem files;
    private final Path draft;
    private final Path destination;
    private final boolean replace;
    private final int mode;

    ClusterDraft(FileSystem files, CopyOrder order) {
        this.files = files;
        draft = Client.path(order.draft);
        destination = Client.path(order.destination);
        replace = order.replace;
        mode = order.mode;
    }

    @Override
    public OutputStream create() throws IOException {
        if (!replace) {
            return create(mode, Compatible.replication(files, draft), Compatible.blockSize(files, draft));
        }
        // A rename needs the folder's permission only, and would get around the file's own.
        HadoopFiles.require(Compatible.allows(files, destination, "-w-"), Words.of("file.readOnly", destination));
        FileStatus old = files.getFileStatus(destination);
        return create(0600, old.getReplication(), old.getBlockSize());
    }

    private OutputStream create(int rights, short replication, long blockSize) throws IOException {
        return files.create(
                draft,
                new FsPermission((short) rights),
                false,
                files.getConf().getInt("io.file.buffer.size", 4096),
                replication,
                blockSize,
                null);
    }

    @Override
    public void publish() throws IOException {
        if (replace) {
            Attributes.copy(files, destination, draft);
            Compatible.replace(files, draft, destination);
        } else {
            HadoopFiles.require(files.rename(draft, destination), Words.of("file.appeared", destination));
        }
    }

    @Override
    public void discard() throws IOException {
        files.delete(draft, false);
    }
}
