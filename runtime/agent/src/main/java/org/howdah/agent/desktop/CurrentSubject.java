package org.howdah.agent.desktop;

import java.security.AccessControlContext;
import javax.security.auth.Subject;
import org.eclipse.jdt.annotation.Nullable;

/** Since Java 23, Subject.getSubject throws, and Hadoop before 3.5 calls it to learn the current user. */
public final class CurrentSubject {
    private CurrentSubject() {}

    public static boolean isNeeded() {
        return Double.parseDouble(System.getProperty("java.specification.version")) >= 23;
    }

    public static @Nullable Subject getSubject(@Nullable AccessControlContext ignored)
            throws ReflectiveOperationException {
        return (Subject) Subject.class.getMethod("current").invoke(null);
    }
}
