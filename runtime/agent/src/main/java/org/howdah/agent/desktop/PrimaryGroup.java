package org.howdah.agent.desktop;

import java.io.IOException;
import org.apache.hadoop.security.UserGroupInformation;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.patch.Original;

/** viewfs gives its mount folders the user's first group, and fails for a user that this machine does not know. */
public final class PrimaryGroup {
    private PrimaryGroup() {}

    public static @Nullable Object get(Original call) throws Throwable {
        try {
            return call.proceed();
        } catch (IOException none) {
            return ((UserGroupInformation) call.self()).getShortUserName();
        }
    }
}
