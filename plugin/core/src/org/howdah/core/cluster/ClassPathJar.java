package org.howdah.core.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;
import org.howdah.core.Howdah;

/** Hadoop's jars are too many for a Windows command line, so a JVM gets one jar whose manifest lists them. */
public final class ClassPathJar {
    private static final Map<List<Path>, Path> MADE = new ConcurrentHashMap<>();

    private ClassPathJar() {}

    public static Path of(List<Path> entries) throws CoreException {
        Path known = MADE.get(entries);
        if (known == null || !Files.exists(known)) {
            known = make(entries);
            MADE.put(List.copyOf(entries), known);
        }
        return known;
    }

    private static Path make(List<Path> entries) throws CoreException {
        String list =
                entries.stream().map(entry -> entry.toUri().toASCIIString()).collect(Collectors.joining(" "));
        Path jar = Howdah.home()
                .resolve("libraries")
                .resolve("path-" + DigestUtils.sha256Hex(list).substring(0, 24) + ".jar");
        if (Files.exists(jar)) {
            return jar;
        }
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, list);
        try {
            Path draft = Files.createTempFile(Files.createDirectories(jar.getParent()), "path", ".new");
            new JarOutputStream(Files.newOutputStream(draft), manifest).close();
            return Files.move(draft, jar, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }
}
