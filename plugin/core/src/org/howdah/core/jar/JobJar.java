package org.howdah.core.jar;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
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
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            out.setLevel(Deflater.BEST_SPEED);
            Set<String> written = new HashSet<>();
            if (base.isPresent()) {
                copyEntries(base.get(), out, written);
            }
            for (Map.Entry<String, Path> entry : entries.entrySet()) {
                if (begin(entry.getKey(), out, written)) {
                    Files.copy(entry.getValue(), out);
                }
            }
            out.setLevel(Deflater.NO_COMPRESSION);
            for (int i = 0; i < libraries.size(); i++) {
                // The number keeps two libraries of one name apart.
                if (begin(
                        "lib/%03d-%s"
                                .formatted(i, libraries.get(i).getFileName())
                                .replaceFirst("(\\.jar)?$", ".jar"),
                        out,
                        written)) {
                    Files.copy(libraries.get(i), out);
                }
            }
        }
    }

    private static boolean hasBytesOf(ZipFile zip, ZipEntry entry, Path file) throws IOException {
        try (InputStream held = zip.getInputStream(entry);
                InputStream current = Files.newInputStream(file)) {
            return Arrays.equals(DigestUtils.sha256(held), DigestUtils.sha256(current));
        }
    }

    private static void copyEntries(Path jar, ZipOutputStream out, Set<String> written) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (begin(entry.getName(), out, written)) {
                    zip.getInputStream(entry).transferTo(out);
                }
            }
        }
    }

    /** Starts an entry, after those of its folders, unless the jar has it. */
    private static boolean begin(String name, ZipOutputStream out, Set<String> written) throws IOException {
        if (!written.add(name)) {
            return false;
        }
        int slash = name.lastIndexOf('/', name.length() - 2);
        if (slash > 0) {
            begin(name.substring(0, slash + 1), out, written);
        }
        out.putNextEntry(new ZipEntry(name));
        return true;
    }
}
