package org.howdah.tests.kit;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.howdah.core.Tasks;

/**
 * Puts a lab into a network namespace of its own, as Docker or a NAT would. The ways in are forwarded ports on
 * 127.0.0.2, and a SOCKS proxy.
 */
public final class Gateway implements AutoCloseable {
    public static final String HOST = "127.0.0.2";
    private final Path folder = Files.createTempDirectory("gate");
    private final Path socket = folder.resolve("socket");
    private final List<ServerSocketChannel> servers = new ArrayList<>();

    private interface Greeting {
        int portWanted(SocketChannel client) throws IOException;
    }

    public Gateway(Lab lab) throws IOException {
        lab.prefix.addAll(
                List.of("unshare", "--map-root-user", "--net", "sh", "-c", "ip link set lo up && exec \"$@\"", "sh"));
        Process relay = lab.launch(
                "relay",
                List.of(),
                List.of(Folders.PROGRAMS.resolve("Relay.java").toString(), socket.toString()));
        lab.awaitLog("relay", "Relaying");
        lab.prefix.clear();
        lab.prefix.addAll(List.of(
                "nsenter", "--target", String.valueOf(relay.pid()), "--user", "--net", "--preserve-credentials"));
    }

    public static int portOf(String address) {
        return Integer.parseInt(address.substring(address.lastIndexOf(':') + 1));
    }

    public void forward(String innerAddress) throws IOException {
        serve(portOf(innerAddress), client -> portOf(innerAddress));
    }

    /** Returns the address of a SOCKS 5 proxy. */
    public String socks() throws IOException {
        int port = portOf(Lab.freeAddress());
        serve(port, client -> {
            DataInputStream in = new DataInputStream(client.socket().getInputStream());
            in.readByte();
            in.readNBytes(in.readByte());
            client.write(ByteBuffer.wrap(new byte[] {5, 0}));
            byte addressType = in.readNBytes(4)[3];
            in.readNBytes(addressType == 3 ? in.readByte() : 4);
            int wanted = in.readUnsignedShort();
            client.write(ByteBuffer.wrap(new byte[] {5, 0, 0, 1, 0, 0, 0, 0, 0, 0}));
            return wanted;
        });
        return HOST + ":" + port;
    }

    @Override
    public void close() throws IOException {
        for (ServerSocketChannel server : servers) {
            server.close();
        }
        Files.deleteIfExists(socket);
        Files.delete(folder);
    }

    private void serve(int port, Greeting greeting) throws IOException {
        ServerSocketChannel server = ServerSocketChannel.open().bind(new InetSocketAddress(HOST, port));
        servers.add(server);
        Tasks.detach(() -> {
            while (true) {
                SocketChannel client = server.accept();
                Tasks.detach(() -> {
                    try (client;
                            SocketChannel inner = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
                        inner.write(ByteBuffer.allocate(4).putInt(0, greeting.portWanted(client)));
                        Tasks.detach(() -> pump(client, inner));
                        return pump(inner, client);
                    }
                });
            }
        });
    }

    private static SocketChannel pump(SocketChannel from, SocketChannel to) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(1 << 16);
        while (from.read(bytes.clear()) >= 0) {
            to.write(bytes.flip());
        }
        return to.shutdownOutput();
    }
}
