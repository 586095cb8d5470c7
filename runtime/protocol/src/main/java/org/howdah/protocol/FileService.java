package org.howdah.protocol;

import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** Looks at and changes files and folders. */
public interface FileService {
    @JsonRequest
    CompletableFuture<String> home(String user);

    /** Answers null where nothing is there. */
    @JsonRequest
    CompletableFuture<FileEntry> stat(String user, String uri);

    /** Sends the entries to {@link BridgeHost#listed} as they arrive. */
    @JsonRequest
    CompletableFuture<Void> list(String user, String uri, String ticket);

    /** The file system's own word on whether the user has these rights, written as rwx or --x. */
    @JsonRequest
    CompletableFuture<Boolean> allows(String user, String uri, String rights);

    @JsonRequest
    CompletableFuture<FileDetails> details(String user, String uri);

    /** The file's first bytes, in Base64. */
    @JsonRequest
    CompletableFuture<String> head(String user, String uri, int maxBytes);

    @JsonRequest
    CompletableFuture<Void> makeFolders(String user, String uri);

    /** Fails where the new path exists. */
    @JsonRequest
    CompletableFuture<Void> rename(String user, String uri, String newUri);

    @JsonRequest
    CompletableFuture<Void> change(String user, String uri, FileChange change);

    /** For good. */
    @JsonRequest
    CompletableFuture<Void> delete(String user, String uri);

    /** The trash folder that would take this path; null where there is none, or the path is in it. */
    @JsonRequest
    CompletableFuture<String> trashOf(String user, String uri);

    /** Fails where the trash does not take the path. */
    @JsonRequest
    CompletableFuture<Void> trash(String user, String uri);
}
