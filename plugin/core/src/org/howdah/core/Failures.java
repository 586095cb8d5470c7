package org.howdah.core;

import java.io.IOException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.Nullable;

/** Errors whose message is for the user: it names the cause and the next step. */
public final class Failures {
    private Failures() {}

    public static CoreException of(String key, @Nullable Object... arguments) {
        return new CoreException(Status.error(Messages.text(key, arguments)));
    }

    public static CoreException caused(Throwable cause, String key, @Nullable Object... arguments) {
        return new CoreException(Status.error(Messages.text(key, arguments), cause));
    }

    /** Eclipse's own messages name a file, and leave out why it failed. */
    public static String describe(CoreException failure) {
        return !failure.getStatus().getPlugin().startsWith("org.howdah")
                        && failure.getCause() instanceof IOException cause
                ? failure.getMessage() + " " + disk(cause).getMessage()
                : String.valueOf(failure.getMessage());
    }

    /** A failure of this machine's disk. Java's message is often only the path, so the exception's name is added. */
    public static CoreException disk(Exception cause) {
        return caused(cause, "disk.failed", cause.getClass().getSimpleName(), cause.getMessage());
    }
}
