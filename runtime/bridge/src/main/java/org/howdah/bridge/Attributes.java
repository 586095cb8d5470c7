package org.howdah.bridge;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.ContentSummary;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.AccessControlException;
import org.howdah.protocol.FileChange;
import org.howdah.protocol.FileDetails;

/** Reads and sets what a file has beside its bytes. */
final class Attributes {
    private static final int BLOCKS_SHOWN = 200;

    private Attributes() {}

    static FileDetails details(FileSystem files, Path path) throws IOException {
        FileStatus status = files.getFileStatus(path);
        ContentSummary summary = files.getContentSummary(path);
        FileDetails details = new FileDetails();
        details.bytes = summary.getLength();
        details.spaceUsed = Client.isLocal(path) ? details.bytes : summary.getSpaceConsumed();
        details.files = summary.getFileCount();
        details.folders = summary.getDirectoryCount();
        details.acl = Compatible.acl(files, path);
        if (!Compatible.isFolder(status) && !Client.isLocal(path) && Compatible.allows(files, path, "r--")) {
            details.blockSize = status.getBlockSize();
            for (BlockLocation location : files.getFileBlockLocations(status, 0, BLOCKS_SHOWN * details.blockSize)) {
                FileDetails.Block block = new FileDetails.Block();
                block.offset = location.getOffset();
                block.length = location.getLength();
                block.hosts = Arrays.asList(location.getHosts());
                details.blocks.add(block);
            }
        }
        return details;
    }

    static void change(FileSystem files, FileStatus status, FileChange change) throws IOException {
        HadoopFiles.requireNotCancelled();
        Path path = status.getPath();
        boolean folder = Compatible.isFolder(status);
        if (change.mode >= 0) {
            files.setPermission(path, new FsPermission((short) modeFor(folder, change)));
        }
        if (folder && change.recursive) {
            for (FileStatus child : files.listStatus(path)) {
                if (!Client.isLocal(path)
                        || !Files.isSymbolicLink(
                                Client.localFile(child.getPath()).toPath())) {
                    change(files, child, change);
                }
            }
        }
        if (change.replication > 0 && !folder) {
            files.setReplication(path, (short) change.replication);
        }
        // Last, since it may take away the right to do the rest.
        if (!change.owner.isEmpty() || !change.group.isEmpty()) {
            files.setOwner(
                    path, change.owner.isEmpty() ? null : change.owner, change.group.isEmpty() ? null : change.group);
        }
    }

    /** Gives a draft the rights and the replication of the file that it will replace. */
    static void copy(FileSystem files, Path old, Path draft) throws IOException {
        FileStatus wanted = files.getFileStatus(old);
        FileStatus given = files.getFileStatus(draft);
        if (!wanted.getGroup().equals(given.getGroup())) {
            files.setOwner(draft, null, wanted.getGroup());
        }
        Compatible.replaceAcl(files, draft, Compatible.acl(files, old));
        if (wanted.getReplication() != given.getReplication()) {
            files.setReplication(draft, wanted.getReplication());
        }
        files.setPermission(draft, new FsPermission(wanted.getPermission().toShort()));
        if (!wanted.getOwner().equals(given.getOwner())) {
            try {
                files.setOwner(draft, wanted.getOwner(), null);
            } catch (AccessControlException notSuperuser) {
                // The file then belongs to whoever saved it.
            }
        }
    }

    /** A mode that is meant for all files, such as 644, must not lock their folders. */
    private static int modeFor(boolean folder, FileChange change) {
        return folder && change.recursive ? change.mode | (change.mode & 0444) >> 2 : change.mode;
    }
}
