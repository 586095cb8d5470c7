package org.howdah.protocol;

import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** What the IDE offers each JVM that runs a user's program. The driver waits for the answer to each request. */
public interface ProgramHost {
    @JsonRequest
    CompletableFuture<Program> program();

    /** The program submits a job, and nothing of it has left this machine yet. */
    @JsonRequest
    CompletableFuture<Verdict> submitting(JobPlan plan);

    /** The job's OutputFormat refused its output folder because that exists. */
    @JsonRequest
    CompletableFuture<Verdict> outputExists(JobPlan plan);

    /** The job has an id, and may be running from now on. */
    @JsonRequest
    CompletableFuture<Verdict> starting(JobPlan plan, String jobId);

    @JsonNotification
    void progress(JobInfo job);

    /** A task of the local runner has started or ended. */
    @JsonNotification
    void attempt(String jobId, Attempt attempt);

    @JsonRequest
    CompletableFuture<Verdict> ended(JobInfo job);

    /**
     * Nothing answers at a HOST:PORT that is not the target's. Without a refusal, it stands for the target from now on.
     */
    @JsonRequest
    CompletableFuture<Verdict> dead(String address, String finding);

    /** The program, or Hadoop's submission of a job, has thrown this. */
    @JsonRequest
    CompletableFuture<Verdict> crashed(String trace);
}
