package org.howdah.core.cluster;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.Failures;
import org.howdah.core.Messages;
import org.howdah.core.library.HadoopLibraries;
import org.howdah.core.library.HadoopVersion;
import org.howdah.protocol.Connection;

/** The {@link Sandbox} as a place for jobs. */
public record SandboxTarget() implements Target {
    public static final String ID = "sandbox";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String name() {
        return Messages.text("target.sandbox");
    }

    @Override
    public HadoopVersion version() {
        return Sandbox.VERSION;
    }

    @Override
    public List<Path> taskJars(IProgressMonitor monitor) throws CoreException {
        return HadoopLibraries.daemons(version(), monitor);
    }

    @Override
    public Connection connection() throws CoreException {
        if (Sandbox.process().isEmpty()) {
            throw Failures.of("sandbox.stopped");
        }
        Connection connection = new Connection();
        connection.siteFolder = Sandbox.folder().siteFolder().toString();
        return connection;
    }
}
