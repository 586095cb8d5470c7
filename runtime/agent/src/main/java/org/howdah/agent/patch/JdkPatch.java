package org.howdah.agent.patch;

import java.io.IOException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Calls {@code void hook(String method, Object self, Object[] arguments)} at the start of a loaded class's methods. The
 * JDK's classes cannot see the agent's, so the call goes by reflection.
 */
public final class JdkPatch implements Patch {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type CLASS = Type.getType(Class.class);
    private static final Type LOADER = Type.getType(ClassLoader.class);

    private final String className;
    private final String methods;
    private final Class<?> hookClass;
    private final String hookName;

    private JdkPatch(String className, String methods, Class<?> hookClass, String hookName) {
        this.className = className;
        this.methods = methods;
        this.hookClass = hookClass;
        this.hookName = hookName;
    }

    /** In a constructor or a static method, self is null. */
    public static void install(Class<?> type, String methods, Class<?> hookClass, String hookName) throws IOException {
        Jvm.patchLoaded(type, new JdkPatch(type.getName(), methods, hookClass, hookName));
    }

    @Override
    public String className() {
        return className;
    }

    @Override
    public ClassVisitor apply(ClassVisitor next) {
        return new Prologues(next, methods, this::callHook);
    }

    private void callHook(GeneratorAdapter code) {
        code.invokeStatic(LOADER, Method.getMethod("ClassLoader getSystemClassLoader()"));
        code.push(hookClass.getName());
        code.invokeVirtual(LOADER, Method.getMethod("Class loadClass(String)"));
        code.push(hookName);
        array(
                code,
                CLASS,
                () -> code.push(Type.getType(String.class)),
                () -> code.push(OBJECT),
                () -> code.push(Type.getType(Object[].class)));
        code.invokeVirtual(CLASS, Method.getMethod("java.lang.reflect.Method getMethod(String, Class[])"));
        code.push((String) null);
        boolean hasSelf =
                (code.getAccess() & Opcodes.ACC_STATIC) == 0 && !code.getName().equals("<init>");
        array(
                code,
                OBJECT,
                () -> code.push(code.getName()),
                hasSelf ? code::loadThis : () -> code.push((String) null),
                code::loadArgArray);
        code.invokeVirtual(
                Type.getType(java.lang.reflect.Method.class), Method.getMethod("Object invoke(Object, Object[])"));
        code.pop();
    }

    private static void array(GeneratorAdapter code, Type type, Runnable... elements) {
        code.push(elements.length);
        code.newArray(type);
        for (int i = 0; i < elements.length; i++) {
            code.dup();
            code.push(i);
            elements[i].run();
            code.arrayStore(type);
        }
    }
}
