package org.howdah.core;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.runtime.CoreException;

/** Lets threads, IDEs and commands take turns at a short step. */
public final class Turns {
    /** A file lock keeps out other processes only. */
    private static final Map<Path, Object> MONITORS = new ConcurrentHashMap<>();

    /** What is done in one turn. */
    public interface Step<T> {
        T take() throws CoreException, IOException;
    }

    private Turns() {}

    public static <T> T take(Path lockFile, Step<T> step) throws CoreException {
        try {
            Path real =
                    Files.createDirectories(lockFile.getParent()).toRealPath().resolve(lockFile.getFileName());
            synchronized (MONITORS.computeIfAbsent(real, path -> new Object())) {
                try (FileChannel lock = FileChannel.open(real, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    lock.lock();
                    return step.take();
                }
            }
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }
}
