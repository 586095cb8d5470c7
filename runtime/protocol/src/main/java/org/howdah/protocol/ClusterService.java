package org.howdah.protocol;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** Asks a cluster about its state. */
public interface ClusterService {
    /** Contacts nothing. */
    @JsonRequest
    CompletableFuture<ClusterFacts> facts();

    /** What is at the address of each NameNode, job service and history server. */
    @JsonRequest
    CompletableFuture<Map<String, Answer>> probe(ClusterFacts facts);

    /** Logs in, and answers with the user's name. */
    @JsonRequest
    CompletableFuture<String> login();

    /** Null where the file system does not say. */
    @JsonRequest
    CompletableFuture<Boolean> isInSafeMode();

    /**
     * Some live DataNodes; null where that cannot be found out. A cluster that does not list them is asked to place a
     * block in the folder.
     */
    @JsonRequest
    CompletableFuture<List<DataNodeReach>> dataNodes(@Nullable String writableFolder);

    @JsonRequest
    CompletableFuture<JobFolders> jobFolders();

    /** How many nodes take tasks. Fails where the queue does not exist. */
    @JsonRequest
    CompletableFuture<Integer> taskNodes();
}
