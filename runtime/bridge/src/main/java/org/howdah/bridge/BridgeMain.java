package org.howdah.bridge;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.howdah.protocol.BridgeHost;
import org.howdah.protocol.CtrlC;
import org.howdah.protocol.Link;

/** Serves the IDE until the link drops. The target's site files are on the class path. */
public final class BridgeMain {
    private BridgeMain() {}

    public static void main(String[] arguments) throws IOException {
        CtrlC.ignore();
        CompletableFuture<BridgeHost> host = new CompletableFuture<>();
        Link<BridgeHost> link = Link.dial(new HadoopBridge(host), BridgeHost.class);
        host.complete(link.remote());
        link.closed().join();
        // Hadoop's shutdown hooks would wait for a cluster that may be down.
        Runtime.getRuntime().halt(0);
    }
}
