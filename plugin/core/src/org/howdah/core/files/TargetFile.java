package org.howdah.core.files;

import java.io.File;
import java.nio.file.Path;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.Failures;
import org.howdah.core.cluster.BridgeProcess;
import org.howdah.core.cluster.Bridges;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.Target;
import org.howdah.core.cluster.Targets;
import org.howdah.core.library.HadoopVersion;
import org.howdah.core.project.WorkspaceClasses;
import org.howdah.protocol.FileEntry;

/** A file or folder, and the target through which it is reached. Its operations block. */
public record TargetFile(Target target, Location location) {
    public static TargetFile local(Path file) {
        return new TargetFile(new Local(HadoopVersion.DEFAULT), Location.of(file));
    }

    public String name() {
        return location.name();
    }

    public TargetFile parent() {
        return new TargetFile(target, location.parent());
    }

    public TargetFile resolve(String relativePath) {
        return new TargetFile(target, location.resolve(relativePath));
    }

    /** The child of a name that the user typed. */
    public TargetFile child(String name) throws CoreException {
        if (name.isBlank()
                || name.matches("\\.\\.?|(?s).*[/\\x00].*")
                || (location.isLocal() && name.contains(File.separator))) {
            throw Failures.of("file.badName", name);
        }
        if (!location.isLocal() && name.contains(":")) {
            throw Failures.of("file.colon", name);
        }
        return resolve(name);
    }

    /** With its cluster's settings as they are saved now, for an editor that has been open for long. */
    public TargetFile current() throws CoreException {
        return Targets.clusters().stream()
                .filter(cluster -> cluster.id().equals(target.id()))
                .findFirst()
                .map(cluster -> new TargetFile(cluster, location))
                .orElse(this);
    }

    public FileTree tree(IProgressMonitor monitor) throws CoreException {
        return FileTree.at(location, target, "", monitor);
    }

    /** Also for a local file, where Hadoop must look at it. */
    public BridgeProcess bridge(IProgressMonitor monitor) throws CoreException {
        return Bridges.of(
                target instanceof Local && location.isLocal()
                        ? new Local(WorkspaceClasses.hadoopFor(location.localFile()))
                        : target,
                monitor);
    }

    public RemoteFiles remote(IProgressMonitor monitor) throws CoreException {
        return new RemoteFiles(bridge(monitor), "", monitor);
    }

    public FileEntry entry(IProgressMonitor monitor) throws CoreException {
        return tree(monitor).stat(location).orElseThrow(() -> Failures.of("file.missing", location));
    }

    public boolean exists(IProgressMonitor monitor) throws CoreException {
        return tree(monitor).stat(location).isPresent();
    }

    /** Returns this, unless the target is read-only. */
    public TargetFile writable() throws CoreException {
        if (target.readOnly()) {
            throw Failures.of("where.readOnly", target.name());
        }
        return this;
    }

    @Override
    public String toString() {
        return location.toString();
    }

    public TargetFile requireFolder(IProgressMonitor monitor) throws CoreException {
        if (!entry(monitor).folder) {
            throw Failures.of("file.notFolder", this);
        }
        return this;
    }
}
