package org.howdah.agent.desktop;

import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.net.NetUtils;

/** Reports a dead host in seconds, where Hadoop's client would retry for minutes. */
public final class Reachability {
    private static final int TIMEOUT_MILLIS = 4000;

    private Reachability() {}

    public static void beforeConnect(Object fileSystem, Object[] arguments) throws IOException {
        Configuration conf = (Configuration) arguments[1];
        require("NameNode", ClusterAddresses.nameNodes((URI) arguments[0], conf), conf);
    }

    /** Fails unless one of the addresses takes a connection. */
    public static void require(String service, List<String> addresses, Configuration conf) throws IOException {
        List<String> causes = new ArrayList<>();
        for (String address : addresses) {
            try (Socket socket = NetUtils.getDefaultSocketFactory(conf).createSocket()) {
                socket.connect(NetUtils.createSocketAddr(address), TIMEOUT_MILLIS / addresses.size());
                return;
            } catch (UnknownHostException e) {
                causes.add(address + " (this machine does not know that host name)");
            } catch (IOException e) {
                causes.add(address + " (" + (e.getMessage() == null ? "no answer" : e.getMessage()) + ")");
            }
        }
        if (!causes.isEmpty()) {
            throw new Unreachable("The " + service + " does not answer at " + String.join(" or ", causes)
                    + ". Check that it is running, and that this is its address.");
        }
    }

    /** A service that is certain not to answer. */
    public static final class Unreachable extends ConnectException {
        Unreachable(String message) {
            super(message);
        }
    }
}
