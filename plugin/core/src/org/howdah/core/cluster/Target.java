package org.howdah.core.cluster;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.library.HadoopLibraries;
import org.howdah.core.library.HadoopVersion;
import org.howdah.protocol.Connection;

/** A place where jobs run. */
public sealed interface Target permits Local, SandboxTarget, Cluster {
    /** How a launch configuration names it. */
    String id();

    String name();

    /** The Hadoop on which its bridge runs. */
    HadoopVersion version();

    /** How a client reaches it. Fails where it cannot be used now. */
    Connection connection() throws CoreException;

    /** The jars that its tasks are known to have. */
    default List<Path> taskJars(IProgressMonitor monitor) throws CoreException {
        return HadoopLibraries.client(version(), monitor).jars();
    }

    default boolean readOnly() {
        return false;
    }
}
