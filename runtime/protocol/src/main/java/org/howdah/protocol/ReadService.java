package org.howdah.protocol;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** Shows what is in files, in any format that the bridge knows. */
public interface ReadService {
    @JsonRequest
    CompletableFuture<Page> page(PageRequest request);

    /**
     * Writes the request's files, unpacked and in order, into a new local file.
     *
     * @param headings a line to write before each file; none where the list is empty
     * @return false where the text is longer than maxBytes, and so was not written whole
     */
    @JsonRequest
    CompletableFuture<Boolean> export(PageRequest request, List<String> headings, String localFile, long maxBytes);
}
