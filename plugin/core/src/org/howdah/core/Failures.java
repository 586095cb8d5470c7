package org.howdah.core;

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

    /** A failure of this machine's disk. Java's message is often only the path, so the exception's name is added. */
    public static CoreException disk(Exception cause) {
        return caused(cause, "disk.failed", cause.getClass().getSimpleName(), cause.getMessage());
    }
}
