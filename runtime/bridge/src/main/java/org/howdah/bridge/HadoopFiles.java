package org.howdah.bridge;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.protocol.FileChange;
import org.howdah.protocol.FileDetails;
import org.howdah.protocol.FileEntry;
import org.howdah.protocol.FileService;
import org.howdah.protocol.Words;

/** File operations. No path is ever taken as a pattern. */
final class HadoopFiles implements FileService {
    private static final int BATCH = 1000;
    private final Client client;

    HadoopFiles(Client client) {
        this.client = client;
    }

    @Override
    public CompletableFuture<String> home(String user) {
        return client.as(
                user,
                () -> FileSystem.get(client.conf()).getHomeDirectory().toUri().toString());
    }

    @Override
    public CompletableFuture<FileEntry> stat(String user, String uri) {
        return client.read(user, uri, (files, path) -> {
            try {
                return entry(files.getFileStatus(path));
            } catch (FileNotFoundException e) {
                return null;
            }
        });
    }

    @Override
    public CompletableFuture<Void> list(String user, String uri, String ticket) {
        return client.read(user, uri, (files, path) -> {
            List<FileEntry> batch = new ArrayList<>();
            Compatible.Listing children = Compatible.list(files, path);
            for (FileStatus child = children.next(); child != null; child = children.next()) {
                batch.add(entry(child));
                if (batch.size() == BATCH) {
                    requireNotCancelled();
                    client.host().listed(ticket, batch);
                    batch.clear();
                }
            }
            client.host().listed(ticket, batch);
            return null;
        });
    }

    @Override
    public CompletableFuture<Boolean> allows(String user, String uri, String rights) {
        return client.read(user, uri, (files, path) -> Compatible.allows(files, path, rights));
    }

    @Override
    public CompletableFuture<FileDetails> details(String user, String uri) {
        return client.read(user, uri, Attributes::details);
    }

    @Override
    public CompletableFuture<String> head(String user, String uri, int maxBytes) {
        return client.read(user, uri, (files, path) -> {
            try (InputStream in = files.open(path)) {
                return Base64.getEncoder().encodeToString(Streams.read(in, maxBytes));
            }
        });
    }

    @Override
    public CompletableFuture<Void> makeFolders(String user, String uri) {
        return client.write(user, uri, (files, path) -> require(files.mkdirs(path), Words.of("file.notMade", path)));
    }

    @Override
    public CompletableFuture<Void> rename(String user, String uri, String newUri) {
        Path newPath = Client.path(newUri);
        return client.write(user, uri, (files, path) -> {
            // Hadoop would move the path into an existing folder.
            require(!files.exists(newPath), Words.of("file.exists", newPath));
            return require(files.rename(path, newPath), Words.of("file.notMoved", path, newPath));
        });
    }

    @Override
    public CompletableFuture<Void> change(String user, String uri, FileChange change) {
        return client.write(user, uri, (files, path) -> {
            Attributes.change(files, files.getFileStatus(path), change);
            return null;
        });
    }

    @Override
    public CompletableFuture<Void> delete(String user, String uri) {
        return client.write(
                user,
                uri,
                (files, path) ->
                        require(files.delete(path, true) || !files.exists(path), Words.of("file.notDeleted", path)));
    }

    @Override
    public CompletableFuture<String> trashOf(String user, String uri) {
        return client.read(user, uri, (files, path) -> {
            Path trash = Compatible.trashOf(files, path, client.conf());
            return trash == null ? null : trash.toUri().toString();
        });
    }

    @Override
    public CompletableFuture<Void> trash(String user, String uri) {
        return client.write(
                user,
                uri,
                (files, path) ->
                        require(Compatible.trash(files, path, client.conf()), Words.of("file.notTrashed", path)));
    }

    static @Nullable Void require(boolean done, String failure) throws IOException {
        if (!done) {
            throw new IOException(failure);
        }
        return null;
    }

    static void requireNotCancelled() throws InterruptedIOException {
        if (Thread.interrupted()) {
            throw new InterruptedIOException("Cancelled.");
        }
    }

    private static FileEntry entry(FileStatus status) {
        FileEntry entry = new FileEntry(
                status.getPath().getName(), Compatible.isFolder(status), status.getLen(), status.getModificationTime());
        entry.owner = status.getOwner();
        entry.group = status.getGroup();
        entry.mode = status.getPermission().toShort();
        entry.replication = status.getReplication();
        return entry;
    }
}
