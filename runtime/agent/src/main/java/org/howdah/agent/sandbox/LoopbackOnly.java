package org.howdah.agent.sandbox;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.nio.channels.SocketChannel;
import java.util.Collections;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.howdah.agent.patch.Patch;
import org.howdah.agent.patch.Patcher;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Binds each socket of this JVM to loopback. The shuffle and the application master ask for all interfaces and have no
 * setting for it, so the change is made in the one method of the JDK that all binds go through.
 */
public final class LoopbackOnly implements Patch {
    private static final String NET = "sun.nio.ch.Net";
    private static final String BIND =
            "bind(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;I)V";
    private static final int ADDRESS_ARGUMENT = 2;

    private LoopbackOnly() {}

    /** Fails, and with it the JVM's start, where this Java binds in some other way. */
    public static void enforce(Instrumentation instrumentation) throws Exception {
        Class<?> net = Class.forName(NET);
        instrumentation.addTransformer(new Patcher(Collections.singletonList(new LoopbackOnly())), true);
        instrumentation.retransformClasses(net);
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
        return new Visitor(next);
    }

    @NonNullByDefault({})
    private static final class Visitor extends ClassVisitor {
        Visitor(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
            if (!BIND.equals(name + descriptor)) {
                return next;
            }
            return new MethodVisitor(Opcodes.ASM9, next) {
                @Override
                public void visitCode() {
                    super.visitCode();
                    visitMethodInsn(
                            Opcodes.INVOKESTATIC,
                            "java/net/InetAddress",
                            "getLoopbackAddress",
                            "()Ljava/net/InetAddress;",
                            false);
                    visitVarInsn(Opcodes.ASTORE, ADDRESS_ARGUMENT);
                }
            };
        }
    }
}
