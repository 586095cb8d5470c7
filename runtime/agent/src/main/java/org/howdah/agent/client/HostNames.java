package org.howdah.agent.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.patch.Jvm;
import org.howdah.agent.patch.Patch;
import org.howdah.agent.patch.Prologues;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * A cluster's host-name map. Java before 18 has no way to add to its resolver, so two methods of InetAddress are made
 * to ask here first.
 */
public final class HostNames implements Patch {
    private static final Map<String, String> HOSTS = new ConcurrentSkipListMap<>(String.CASE_INSENSITIVE_ORDER);

    /** Read by reflection, since the JDK's classes cannot see this one. Answers null to leave it to Java. */
    public static final Function<Object, @Nullable Object> LOOKUP = HostNames::lookUp;

    private HostNames() {}

    static void install(Map<String, String> hosts) throws IOException {
        for (Map.Entry<String, String> host : hosts.entrySet()) {
            // Before the patch, so that an address may itself be a name.
            HOSTS.put(host.getKey(), InetAddress.getByName(host.getValue()).getHostAddress());
        }
        Jvm.patchLoaded(InetAddress.class, new HostNames());
    }

    private static @Nullable Object lookUp(@Nullable Object question) {
        if (question instanceof InetAddress) {
            // Kerberos names a service after this. Unlike getHostName, toString starts no lookup.
            String name = question.toString().split("/")[0];
            return HOSTS.containsKey(name) ? name : null;
        }
        String address = question == null ? null : HOSTS.get(question);
        if (address == null || HOSTS.containsValue(question)) {
            return null;
        }
        try {
            return new InetAddress[] {
                InetAddress.getByAddress(
                        (String) question, InetAddress.getByName(address).getAddress())
            };
        } catch (UnknownHostException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String className() {
        return InetAddress.class.getName();
    }

    @Override
    public ClassVisitor apply(ClassVisitor next) {
        return new Prologues(
                next, "getAllByName\\(Ljava/lang/String;\\).*|getCanonicalHostName\\(.*", HostNames::answerFirst);
    }

    /** The question is in slot 0 of both methods: the host's name, or the address itself. */
    private static void answerFirst(GeneratorAdapter code) {
        code.invokeStatic(Type.getType(ClassLoader.class), Method.getMethod("ClassLoader getSystemClassLoader()"));
        code.push(HostNames.class.getName());
        code.invokeVirtual(Type.getType(ClassLoader.class), Method.getMethod("Class loadClass(String)"));
        code.push("LOOKUP");
        code.invokeVirtual(Type.getType(Class.class), Method.getMethod("java.lang.reflect.Field getField(String)"));
        code.push((String) null);
        code.invokeVirtual(Type.getType(Field.class), Method.getMethod("Object get(Object)"));
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.invokeInterface(Type.getType(Function.class), Method.getMethod("Object apply(Object)"));
        code.dup();
        Label unknown = code.newLabel();
        code.ifNull(unknown);
        code.checkCast(code.getReturnType());
        code.returnValue();
        code.mark(unknown);
        code.getDelegate().visitFrame(Opcodes.F_SAME1, 0, null, 1, new Object[] {"java/lang/Object"});
        code.pop();
    }
}
