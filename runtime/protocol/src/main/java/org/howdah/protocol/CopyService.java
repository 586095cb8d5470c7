package org.howdah.protocol;

import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** Moves the bytes of single files. */
public interface CopyService {
    /** Tells {@link BridgeHost#copied} of its progress. */
    @JsonRequest
    CompletableFuture<Void> copy(CopyOrder order);

    /** Opens a file for another target's bridge, and answers with the invitation by which that one gets it. */
    @JsonRequest
    CompletableFuture<String> offer(String user, String uri);

    /** Makes the ticket's copies remove their drafts and fail. */
    @JsonNotification
    void stopCopies(String ticket);
}
