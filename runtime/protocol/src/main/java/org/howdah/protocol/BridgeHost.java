package org.howdah.protocol;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** What the IDE offers a bridge. */
public interface BridgeHost {
    @JsonRequest
    CompletableFuture<Connection> connection();

    /** The class path of a project that has this class; empty where none has. */
    @JsonRequest
    CompletableFuture<List<String>> classPathOf(String className);

    /** The jars of a Maven artifact and its dependencies, downloaded where needed. */
    @JsonRequest
    CompletableFuture<List<String>> library(String coordinates);

    @JsonNotification
    void listed(String ticket, List<FileEntry> entries);

    /** So many more bytes of a transfer have been written. */
    @JsonNotification
    void copied(String ticket, int bytes);
}
