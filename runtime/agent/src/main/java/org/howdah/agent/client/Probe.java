package org.howdah.agent.client;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.NoRouteToHostException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.net.NetUtils;
import org.howdah.protocol.Answer;
import org.howdah.protocol.Daemons;

/** Finds out within seconds what is at an address. Hadoop's RPC ports tell a web browser what they are. */
public final class Probe {
    private static final int LIMIT_MILLIS = 3000;
    private static final int REPLY_BYTES = 512;
    private static final int TLS_ALERT = 0x15;
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(Daemons.named("Howdah probe"));
    private static final ScheduledExecutorService CLOCK =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("Howdah probe clock"));

    private Probe() {}

    public static CompletableFuture<Answer> ask(String address, Configuration conf) {
        return start(() -> meet(address, true, conf));
    }

    /** Only connects, for a port that would log a question as an error. */
    public static CompletableFuture<Answer> knock(String address, Configuration conf) {
        return start(() -> meet(address, false, conf));
    }

    private static CompletableFuture<Answer> start(Callable<Answer> probe) {
        CompletableFuture<Answer> answer = Daemons.call(THREADS, probe);
        // A name server can be silent too.
        CLOCK.schedule(() -> answer.complete(Answer.SILENT), LIMIT_MILLIS, TimeUnit.MILLISECONDS);
        return answer;
    }

    private static Answer meet(String address, boolean ask, Configuration conf) throws IOException {
        int colon = address.lastIndexOf(':');
        InetSocketAddress place =
                new InetSocketAddress(address.substring(0, colon), Integer.parseInt(address.substring(colon + 1)));
        if (place.isUnresolved()) {
            return Answer.UNKNOWN_HOST;
        }
        try (Socket socket = NetUtils.getDefaultSocketFactory(conf).createSocket()) {
            socket.connect(place, LIMIT_MILLIS);
            socket.setSoTimeout(LIMIT_MILLIS);
            return ask ? question(socket) : Answer.OTHER;
        } catch (SocketTimeoutException | NoRouteToHostException e) {
            return Answer.SILENT;
        } catch (IOException e) {
            return Socks.isDown(LIMIT_MILLIS) ? Answer.NO_PROXY : Answer.REFUSED;
        }
    }

    private static Answer question(Socket socket) throws SocketTimeoutException {
        StringBuilder reply = new StringBuilder();
        try {
            socket.getOutputStream().write("GET /robots.txt HTTP/1.0\r\n\r\n".getBytes(US_ASCII));
            InputStream in = new BufferedInputStream(socket.getInputStream());
            for (int next = in.read(); next >= 0 && reply.length() < REPLY_BYTES; next = in.read()) {
                reply.append((char) next);
            }
        } catch (IOException cutOff) {
            if (cutOff instanceof SocketTimeoutException && reply.length() == 0) {
                throw (SocketTimeoutException) cutOff;
            }
        }
        if (reply.indexOf("Hadoop IPC") >= 0) {
            return Answer.RPC;
        }
        boolean web = reply.indexOf("HTTP/") == 0 || (reply.length() > 0 && reply.charAt(0) == TLS_ALERT);
        return web ? Answer.WEB : Answer.OTHER;
    }
}
