package org.howdah.core.launch;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.core.Howdah;

/** Finds the session, which a bundle above this one provides. */
public final class Sessions {
    private static @Nullable Session session;

    private Sessions() {}

    public static synchronized void use(Session chosen) {
        session = chosen;
    }

    public static synchronized Session current() throws CoreException {
        Session found = session;
        if (found == null) {
            found = (Session) Platform.getExtensionRegistry()
                    .getConfigurationElementsFor(Howdah.ID, "session")[0]
                    .createExecutableExtension("class");
            session = found;
        }
        return found;
    }
}
