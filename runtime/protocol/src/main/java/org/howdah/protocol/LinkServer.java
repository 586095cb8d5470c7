package org.howdah.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.UUID;

/** The IDE's end of a link that one child may dial, once, with a token. */
public final class LinkServer implements Closeable {
    static final String HOST = "127.0.0.1";
    private static final int TOKEN_WAIT_MILLIS = 2000;

    private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getByName(HOST));
    private final String token = UUID.randomUUID().toString();

    public LinkServer() throws IOException {}

    /** The value of {@link Link#VARIABLE} for the child. */
    public String invitation() {
        return server.getLocalPort() + ":" + token;
    }

    /** Waits for the child, and fails when this server is closed first. */
    public <R> Link<R> accept(Object local, Class<R> remoteType) throws IOException {
        return new Link<>(acceptSocket(), Collections.singletonList(local), remoteType);
    }

    /** As {@link #accept}, for bytes that are no link. */
    public Socket acceptSocket() throws IOException {
        while (true) {
            Socket socket = server.accept();
            if (knowsToken(socket)) {
                close();
                return socket;
            }
            socket.close();
        }
    }

    private boolean knowsToken(Socket socket) {
        byte[] given = new byte[token.length()];
        try {
            socket.setSoTimeout(TOKEN_WAIT_MILLIS);
            new DataInputStream(socket.getInputStream()).readFully(given);
            socket.setSoTimeout(0);
            return MessageDigest.isEqual(given, token.getBytes(UTF_8));
        } catch (IOException silentOrGone) {
            return false;
        }
    }

    @Override
    public void close() {
        try {
            server.close();
        } catch (IOException alreadyBroken) {
            // Nobody can dial either way.
        }
    }
}
