package org.howdah.protocol;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** What the IDE offers the driver of a preview or replay. */
public interface TrialHost extends ProgramHost {
    @JsonNotification
    void flow(Flow flow);

    /** The program is about to have an effect: file:FOLDER, process:COMMAND, connection:HOST:PORT or hdfs:CALL. */
    @JsonRequest
    CompletableFuture<Verdict> denied(String effect, String detail, List<String> frames);

    /** The wanted record is next, and goes to this method. */
    @JsonRequest
    CompletableFuture<Verdict> entering(String className, String method, String descriptor);

    /** Rebuilding a reducer's partition reads this much. */
    @JsonRequest
    CompletableFuture<Verdict> rebuilding(int splits, long bytes);

    /** The task is about to throw this class, or has failed without a stop where that is empty. */
    @JsonRequest
    CompletableFuture<Verdict> failing(String exception, Culprit culprit);
}
