package org.howdah.core.cluster;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.library.HadoopLibraries;
import org.howdah.core.library.HadoopLibrary;

/** One bridge for each target, started on first use and again when it died or its settings changed. */
public final class Bridges {
    private static final Map<String, BridgeProcess> BY_TARGET = new HashMap<>();

    private Bridges() {}

    public static BridgeProcess of(Target target, IProgressMonitor monitor) throws CoreException {
        Optional<Path> siteFolder = target.siteFolder();
        HadoopLibrary library = HadoopLibraries.client(target.version(), monitor);
        List<Object> settings = List.of(library.jars(), siteFolder, siteFolder.map(Bridges::editTimes));
        synchronized (BY_TARGET) {
            BridgeProcess bridge = BY_TARGET.get(target.id());
            if (bridge == null || !bridge.serves(settings)) {
                close(target);
                bridge = new BridgeProcess(
                        target.name(),
                        settings,
                        Stream.concat(siteFolder.stream(), library.jars().stream())
                                .toList());
                BY_TARGET.put(target.id(), bridge);
            }
            return bridge;
        }
    }

    static void close(Target target) {
        synchronized (BY_TARGET) {
            BridgeProcess bridge = BY_TARGET.remove(target.id());
            if (bridge != null) {
                bridge.close();
            }
        }
    }

    private static List<Long> editTimes(Path siteFolder) {
        File[] files = siteFolder.toFile().listFiles((folder, name) -> name.endsWith(".xml"));
        return files == null
                ? List.of()
                : Stream.of(files).sorted().map(File::lastModified).toList();
    }
}
