package org.howdah.agent.patch;

import java.lang.reflect.Field;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Reads what Hadoop keeps to itself. */
@NonNullByDefault({})
public final class PrivateFields {
    private PrivateFields() {}

    /** The owner may be of a program's subclass. */
    public static Object read(Object owner, String name) throws ReflectiveOperationException {
        Class<?> type = owner.getClass();
        while (!type.getName().startsWith("org.apache.hadoop.mapred")) {
            type = type.getSuperclass();
        }
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }
}
