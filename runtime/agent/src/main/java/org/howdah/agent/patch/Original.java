package org.howdah.agent.patch;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jdt.annotation.Nullable;

/** A call that a hook took over, and can still let happen. The method must have no overload. */
public final class Original {
    static final String SUFFIX = "$hadoop";

    /** By class and name, since some are called for each record. */
    private static final Map<String, Map<String, Method>> METHODS = new ConcurrentHashMap<>();

    private final String className;
    private final String methodName;
    private final @Nullable Object self;
    private final Object[] arguments;

    public Original(String className, String methodName, @Nullable Object self, Object[] arguments) {
        this.className = className;
        this.methodName = methodName;
        this.self = self;
        this.arguments = arguments;
    }

    /** The hook for a method that is left out. */
    public static @Nullable Object skip(Original call) {
        return null;
    }

    public Object self() {
        return Objects.requireNonNull(self);
    }

    public Object argument(int index) {
        return arguments[index];
    }

    public void replaceArgument(int index, Object value) {
        arguments[index] = value;
    }

    /** Runs the method's own code, and throws what that throws. */
    public @Nullable Object proceed() throws Throwable {
        try {
            return find().invoke(self, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private Method find() throws ClassNotFoundException {
        Map<String, Method> methods = METHODS.computeIfAbsent(className, name -> new ConcurrentHashMap<>());
        if (!methods.containsKey(methodName)) {
            for (Method method : Class.forName(className, false, Original.class.getClassLoader())
                    .getDeclaredMethods()) {
                if (method.getName().equals(methodName + SUFFIX)) {
                    method.setAccessible(true);
                    methods.put(methodName, method);
                }
            }
        }
        return methods.get(methodName);
    }
}
