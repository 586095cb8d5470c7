package org.howdah.core.cluster;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.library.HadoopLibraries;
import org.howdah.protocol.Connection;

/**
 * What a bridge starts with.
 *
 * @param identity differs when a running bridge would be out of date
 */
record BridgeSettings(Connection connection, List<Path> classPath, List<Object> identity) {
    static BridgeSettings of(Target target, IProgressMonitor monitor) throws CoreException {
        Connection connection = target.connection();
        List<Path> classPath = new ArrayList<>(
                HadoopLibraries.client(target.version(), monitor).jars());
        List<Long> editTimes = new ArrayList<>();
        if (!connection.siteFolder.isEmpty()) {
            classPath.add(0, Path.of(connection.siteFolder));
            File[] files = new File(connection.siteFolder).listFiles((folder, name) -> name.endsWith(".xml"));
            Stream.ofNullable(files).flatMap(Stream::of).sorted().forEach(file -> editTimes.add(file.lastModified()));
        }
        return new BridgeSettings(connection, classPath, List.of(target, classPath, editTimes));
    }
}
