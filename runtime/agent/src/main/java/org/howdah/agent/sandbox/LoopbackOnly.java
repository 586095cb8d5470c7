package org.howdah.agent.sandbox;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.channels.SocketChannel;
import java.util.regex.Pattern;
import org.howdah.agent.patch.Jvm;
import org.howdah.agent.patch.Patch;
import org.howdah.agent.patch.Prologues;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Method;

/**
 * Binds each socket of this JVM to loopback. The shuffle and the application master ask for all interfaces and have no
 * setting for it, so the change is made in the one method of the JDK that all binds go through.
 */
public final class LoopbackOnly implements Patch {
    private static final String NET = "sun.nio.ch.Net";
    private static final String BIND =
            Pattern.quote("bind(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;I)V");
    private static final int ADDRESS_ARGUMENT = 2;

    private LoopbackOnly() {}

    /** Fails, and with it the JVM's start, where this Java binds in some other way. */
    public static void enforce() throws Exception {
        Jvm.patchLoaded(Class.forName(NET), new LoopbackOnly());
        try (SocketChannel probe = SocketChannel.open().bind(null)) {
            if (!probe.socket().getLocalAddress().isLoopbackAddress()) {
                throw new IOException("Howdah cannot keep the Sandbox on loopback with this Java. Use Java 17 to 25.");
            }
        }
    }

    @Override
    public String className() {
        return NET;
    }

    @Override
    public ClassVisitor apply(ClassVisitor next) {
        return new Prologues(next, BIND, code -> {
            code.invokeStatic(
                    Type.getType(InetAddress.class), Method.getMethod("java.net.InetAddress getLoopbackAddress()"));
            code.storeArg(ADDRESS_ARGUMENT);
        });
    }
}
