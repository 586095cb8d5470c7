package org.howdah.agent.patch;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.eclipse.jdt.annotation.Nullable;

/** A call that a hook took over, and can still let happen. The method must have no overload. */
public final class Original {
    static final String SUFFIX = "$hadoop";

    private final String className;
    private final String methodName;
    private final Object self;
    private final Object[] arguments;

    public Original(String className, String methodName, Object self, Object[] arguments) {
        this.className = className;
        this.methodName = methodName;
        this.self = self;
        this.arguments = arguments;
    }

    public Object self() {
        return self;
    }

    public Object argument(int index) {
        return arguments[index];
    }

    public void replaceArgument(int index, Object value) {
        arguments[index] = value;
    }

    /** Runs the method's own code, and throws what that throws. */
    public @Nullable Object proceed() throws Throwable {
        for (Method method : Class.forName(className, false, self.getClass().getClassLoader())
                .getDeclaredMethods()) {
            if (method.getName().equals(methodName + SUFFIX)) {
                method.setAccessible(true);
                try {
                    return method.invoke(self, arguments);
                } catch (InvocationTargetException e) {
                    throw e.getCause();
                }
            }
        }
        throw new NoSuchMethodError(className + "." + methodName);
    }
}
