package org.howdah.protocol;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** File and job operations on one target. Paths are URIs. An empty user is the one who is logged in. */
public interface Bridge {
    @JsonRequest
    CompletableFuture<String> home(String user);

    /** Answers null where nothing is there. */
    @JsonRequest
    CompletableFuture<FileEntry> stat(String user, String uri);

    @JsonRequest
    CompletableFuture<List<FileEntry>> list(String user, String uri);

    /** The file's first bytes, in Base64. */
    @JsonRequest
    CompletableFuture<String> head(String user, String uri, int maxBytes);

    /** Copies one local file to a path that does not exist. */
    @JsonRequest
    CompletableFuture<Void> upload(String user, String localFile, String uri);

    /** Fails where the new path exists. */
    @JsonRequest
    CompletableFuture<Void> rename(String user, String uri, String newUri);

    @JsonRequest
    CompletableFuture<Void> delete(String user, String uri);

    /** Returns once the job is over. */
    @JsonRequest
    CompletableFuture<Void> kill(String user, String jobId, Map<String, String> clusterSettings);
}
