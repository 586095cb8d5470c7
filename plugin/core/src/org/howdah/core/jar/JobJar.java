package org.howdah.core.jar;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.codec.digest.DigestUtils;

/** Writes a job's jar: classes and resources at the root, and libraries in lib/, where Hadoop looks for them. */
public final class JobJar {
    private final SortedMap<String, Path> entries;
    private final List<Path> libraries;

    /** The data is what the job reads and writes, which stays out. */
    public JobJar(JobContents contents, Set<Path> data) throws IOException {
        entries = contents.entries(data);
        libraries = contents.libraries();
    }

    /** Whether a jar has each of the current classes, byte for byte. */
    public boolean isCurrent(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (Map.Entry<String, Path> entry : entries.entrySet()) {
                ZipEntry held = zip.getEntry(entry.getKey());
                boolean same =
                        held == null ? !entry.getKey().endsWith(".class") : hasBytesOf(zip, held, entry.getValue());
                if (!same) {
                    return false;
                }
            }
            return true;
        } catch (IOException missingOrBroken) {
            return false;
        }
    }

    /** Writes the jar, starting from the entries of the program's own jar where one is kept. */
    public void write(Path jar, Optional<Path> base) throws IOException {
        try (JarWriter out = new JarWriter(jar)) {
            if (base.isPresent()) {
                try (ZipFile zip = new ZipFile(base.get().toFile())) {
                    for (ZipEntry entry : Collections.list(zip.entries())) {
                        out.add(entry.getName(), zip.getInputStream(entry));
                    }
                }
            }
            addContents(out);
        }
    }

    /**
     * Writes the jar with the project's own manifest, where it has one, and this main class, where that is not empty.
     */
    public void writeRunnable(Path jar, String mainClass) throws IOException {
        Path own = entries.get(JarFile.MANIFEST_NAME);
        Manifest manifest =
                own == null ? new Manifest() : new Manifest(new ByteArrayInputStream(Files.readAllBytes(own)));
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().remove(Attributes.Name.MAIN_CLASS);
        if (!mainClass.isEmpty()) {
            manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, mainClass);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        manifest.write(bytes);
        try (JarWriter out = new JarWriter(jar)) {
            out.add(JarFile.MANIFEST_NAME, new ByteArrayInputStream(bytes.toByteArray()));
            addContents(out);
        }
    }

    private void addContents(JarWriter out) throws IOException {
        for (Map.Entry<String, Path> entry : entries.entrySet()) {
            out.add(entry.getKey(), Files.newInputStream(entry.getValue()));
        }
        out.stopCompressing();
        for (int i = 0; i < libraries.size(); i++) {
            // The number keeps two libraries of one name apart.
            out.add(
                    String.format(
                                    Locale.ROOT,
                                    "lib/%03d-%s",
                                    i,
                                    libraries.get(i).getFileName())
                            .replaceFirst("(\\.jar)?$", ".jar"),
                    Files.newInputStream(libraries.get(i)));
        }
    }

    private static boolean hasBytesOf(ZipFile zip, ZipEntry entry, Path file) throws IOException {
        try (InputStream held = zip.getInputStream(entry);
                InputStream current = Files.newInputStream(file)) {
            return Arrays.equals(DigestUtils.sha256(held), DigestUtils.sha256(current));
        }
    }
}
