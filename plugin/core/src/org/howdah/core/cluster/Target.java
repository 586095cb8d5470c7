package org.howdah.core.cluster;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.library.HadoopVersion;
/** A place where jobs run. */
public sealed interface Target permits Local, SandboxTarget, Cluster {
    /** How a launch configuration names it. */
    String id();

    String name();

    /** The Hadoop on which its bridge runs. */
    HadoopVersion version();

    /** The folder with its *-site.xml files, where it has one. Fails where it cannot be used now. */
    Optional<Path> siteFolder() throws CoreException;

    default boolean readOnly() {
        return false;
    }
}
