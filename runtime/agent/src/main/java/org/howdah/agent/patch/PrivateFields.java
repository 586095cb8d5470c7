package org.howdah.agent.patch;

import java.lang.reflect.Field;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Reads what Hadoop keeps to itself. */
@NonNullByDefault({})
public final class PrivateFields {
    private PrivateFields() {}

    /** The owner may be of a program's subclass. */
    public static Object read(Object owner, String name) throws ReflectiveOperationException {
        return field(owner, name).get(owner);
    }

    public static void write(Object owner, String name, Object value) throws ReflectiveOperationException {
        field(owner, name).set(owner, value);
    }

    public static Field of(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        Class<?> type = owner.getClass();
        while (!type.getName().startsWith("org.apache.hadoop.mapred")) {
            type = type.getSuperclass();
        }
        return of(type, name);
    }
}
