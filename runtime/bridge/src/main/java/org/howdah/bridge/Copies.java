package org.howdah.bridge;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.file.FileSystemException;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.howdah.protocol.CopyOrder;
import org.howdah.protocol.CopyService;
import org.howdah.protocol.Link;
import org.howdah.protocol.LinkServer;
import org.howdah.protocol.Words;

/** Copies files between this machine, this target, and the bridge of another target. */
final class Copies implements CopyService {
    private static final int CHUNK_BYTES = 1 << 20;
    private static final long OFFER_SECONDS = 60;
    private final Set<String> stopped = ConcurrentHashMap.newKeySet();
    private final Client client;

    Copies(Client client) {
        this.client = client;
    }

    @Override
    public CompletableFuture<Void> copy(CopyOrder order) {
        boolean download = Client.isLocal(Client.path(order.destination));
        Client.FileAction<Void> copy = (files, path) -> {
            Draft draft = download ? new LocalDraft(order) : new ClusterDraft(files, order);
            try {
                write(order, draft);
                requireNotStopped(order);
                draft.publish();
            } catch (IOException | RuntimeException failure) {
                discard(draft, failure);
                if (failure instanceof FileSystemException) {
                    throw new IOException(
                            Words.of(
                                    "file.notWritten",
                                    order.destination,
                                    failure.getClass().getSimpleName()),
                            failure);
                }
                throw failure;
            }
            return null;
        };
        return client.write(order.user, download ? order.source : order.destination, copy);
    }

    @Override
    public CompletableFuture<String> offer(String user, String uri) {
        return client.read(user, uri, (files, path) -> {
            long size = files.getFileStatus(path).getLen();
            InputStream in = files.open(path);
            LinkServer server = new LinkServer();
            client.after(TimeUnit.SECONDS.toMillis(OFFER_SECONDS), server::close);
            client.as(user, () -> {
                try (InputStream source = in;
                        Socket socket = server.acceptSocket()) {
                    // The size tells the other side a whole file from a connection that broke.
                    new DataOutputStream(socket.getOutputStream()).writeLong(size);
                    IOUtils.copyBytes(source, socket.getOutputStream(), (int) Math.min(CHUNK_BYTES, size + 1), false);
                }
                return null;
            });
            return server.invitation();
        });
    }

    @Override
    public void stopCopies(String ticket) {
        stopped.add(ticket);
    }

    private void write(CopyOrder order, Draft draft) throws IOException {
        requireNotStopped(order);
        if (order.invited) {
            try (Socket socket = Link.connect(order.source)) {
                DataInputStream in = new DataInputStream(socket.getInputStream());
                pump(in, in.readLong(), order, draft);
            }
            return;
        }
        Path source = Client.path(order.source);
        boolean local = Client.isLocal(source);
        long size = local
                ? Client.localFile(source).length()
                : client.filesOf(source).getFileStatus(source).getLen();
        try (InputStream in = local
                ? new FileInputStream(Client.localFile(source))
                : client.filesOf(source).open(source)) {
            pump(in, size, order, draft);
        }
    }

    private void pump(InputStream in, long size, CopyOrder order, Draft draft) throws IOException {
        byte[] chunk = new byte[(int) Math.min(CHUNK_BYTES, Math.max(size, 4096))];
        long written = 0;
        long reported = 0;
        try (OutputStream out = draft.create()) {
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                requireNotStopped(order);
                out.write(chunk, 0, count);
                written += count;
                if (written - reported >= CHUNK_BYTES) {
                    client.host().copied(order.ticket, (int) (written - reported));
                    reported = written;
                }
            }
        }
        HadoopFiles.require(written >= size, Words.of("file.endedEarly", order.destination));
        client.host().copied(order.ticket, (int) (written - reported));
    }

    private void requireNotStopped(CopyOrder order) throws IOException {
        HadoopFiles.require(!stopped.contains(order.ticket), "Cancelled.");
    }

    private static void discard(Draft draft, Exception failure) {
        try {
            draft.discard();
        } catch (IOException | RuntimeException e) {
            failure.addSuppressed(e);
        }
    }
}
