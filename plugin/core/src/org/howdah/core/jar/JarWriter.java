package org.howdah.core.jar;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a jar whose bytes depend on its entries alone. */
final class JarWriter implements Closeable {
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final ZipOutputStream out;
    private final Set<String> written = new HashSet<>();

    JarWriter(Path jar) throws IOException {
        out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)));
        out.setLevel(Deflater.BEST_SPEED);
    }

    /** The first entry of a name wins. */
    void add(String name, InputStream content) throws IOException {
        try (content) {
            if (begin(name)) {
                content.transferTo(out);
            }
        }
    }

    /** For entries that are compressed already. */
    void stopCompressing() {
        out.setLevel(Deflater.NO_COMPRESSION);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    /** Starts an entry, after those of its folders. */
    private boolean begin(String name) throws IOException {
        if (!written.add(name)) {
            return false;
        }
        int slash = name.lastIndexOf('/', name.length() - 2);
        if (slash > 0) {
            begin(name.substring(0, slash + 1));
        }
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(TIME);
        out.putNextEntry(entry);
        return true;
    }
}
