package org.howdah.core.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.howdah.core.Messages;
import org.howdah.core.Tasks;
import org.howdah.core.library.HadoopLibraries;
import org.howdah.core.project.WorkspaceClasses;
import org.howdah.protocol.BridgeHost;
import org.howdah.protocol.Connection;
import org.howdah.protocol.FileEntry;

/** Answers a bridge's own requests, and passes its reports on to whoever holds their ticket. */
public final class BridgeCallbacks implements BridgeHost {
    private final Connection connection;
    private final Map<String, Consumer<List<FileEntry>>> listings = new ConcurrentHashMap<>();
    private final Map<String, IntConsumer> transfers = new ConcurrentHashMap<>();

    /** Names a request in the bridge's reports, until it is closed. */
    public record Ticket(String id, Map<String, ?> listeners) implements AutoCloseable {
        @Override
        public void close() {
            listeners.remove(id);
        }
    }

    BridgeCallbacks(Connection connection) {
        this.connection = connection;
    }

    public Ticket onListed(Consumer<List<FileEntry>> listener) {
        return issue(listings, listener);
    }

    public Ticket onCopied(IntConsumer listener) {
        return issue(transfers, listener);
    }

    @Override
    public CompletableFuture<Connection> connection() {
        return CompletableFuture.completedFuture(connection);
    }

    @Override
    public CompletableFuture<List<String>> classPathOf(String className) {
        return Tasks.detach(() -> names(WorkspaceClasses.classPathOf(className)));
    }

    @Override
    public CompletableFuture<List<String>> library(String coordinates) {
        return Tasks.call(
                        Messages.text("download.task", coordinates),
                        monitor -> names(HadoopLibraries.addOn(coordinates, monitor)))
                .exceptionallyCompose(failure -> CompletableFuture.failedFuture(new IOException(failure.getMessage())));
    }

    @Override
    public void listed(String ticket, List<FileEntry> entries) {
        listings.getOrDefault(ticket, ignored -> {}).accept(entries);
    }

    @Override
    public void copied(String ticket, int bytes) {
        transfers.getOrDefault(ticket, ignored -> {}).accept(bytes);
    }

    private static <L> Ticket issue(Map<String, L> listeners, L listener) {
        String id = UUID.randomUUID().toString();
        listeners.put(id, listener);
        return new Ticket(id, listeners);
    }

    private static List<String> names(List<Path> paths) {
        return paths.stream().map(Path::toString).toList();
    }
}
