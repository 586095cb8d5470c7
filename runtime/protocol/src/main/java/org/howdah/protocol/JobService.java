package org.howdah.protocol;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** Looks at a cluster's jobs, and kills them. */
public interface JobService {
    /** All that the ResourceManager or JobTracker knows, without progress and counters. */
    @JsonRequest
    CompletableFuture<List<JobInfo>> jobs();

    @JsonRequest
    CompletableFuture<JobInfo> job(JobAddress job);

    @JsonRequest
    CompletableFuture<List<Attempt>> attempts(JobAddress job);

    @JsonRequest
    CompletableFuture<Map<String, String>> configuration(JobAddress job);

    /** The last bytes of an attempt's stdout, stderr or syslog. */
    @JsonRequest
    CompletableFuture<String> log(JobAddress job, String attemptId, String name, int maxBytes);

    /** The exception with which a job's application master died; empty where its log has none. */
    @JsonRequest
    CompletableFuture<String> masterFailure(JobAddress job);

    /** Returns once the job is over. */
    @JsonRequest
    CompletableFuture<Void> kill(JobAddress job);
}
