package org.howdah.protocol;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** What the IDE offers a driver that is started before its run. */
public interface SpareHost {
    /** A program without a main class, whose class path lists the classes that the last run loaded. */
    @JsonRequest
    CompletableFuture<Program> warmUp();

    /** Completes when a run waits for this driver. */
    @JsonRequest
    CompletableFuture<Void> wanted();

    /** The classes of Hadoop that this run has loaded. */
    @JsonNotification
    void loaded(List<String> classNames);
}
