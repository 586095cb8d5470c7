package org.howdah.core.launch;

import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.Target;
import org.howdah.core.cluster.Targets;
import org.howdah.core.library.HadoopVersion;
import org.howdah.core.run.Frontend;

/** How a launch meets its user. The workbench and the command line each have one. */
@NonNullByDefault({})
public interface Session {
    /** The Hadoop target of a configuration whose project uses this version. */
    default Target target(ILaunchConfiguration configuration, HadoopVersion version) throws CoreException {
        return Targets.find(configuration.getAttribute(LaunchSettings.TARGET, Local.ID), version);
    }

    /** What stays the same from one run of a launch to the next, beside its folder and target. */
    default String launchName(ILaunchConfiguration configuration) throws CoreException {
        return configuration.getName();
    }

    /** Asks for a password that the secure storage lacks. Empty where the user gives none. */
    default Optional<String> password(String login) {
        return Optional.empty();
    }

    /** Whether more runs may follow, so that a spare driver is worth its while. */
    default boolean keepsSpares() {
        return false;
    }

    /** Called, on any thread, while a Hadoop project's source is edited. */
    default void editing() {}

    Frontend frontend(ILaunch launch);
}
