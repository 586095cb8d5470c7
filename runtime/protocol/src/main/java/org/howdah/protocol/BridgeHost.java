package org.howdah.protocol;

import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;

/** What the IDE offers a bridge. */
public interface BridgeHost {
    /** So many more bytes of an upload have been sent. */
    @JsonNotification
    void uploaded(String uri, int bytes);
}
