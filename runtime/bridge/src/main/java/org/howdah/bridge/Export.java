package org.howdah.bridge;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.List;

/** Joins files into one local file: text as it is, and records as lines with tabs. */
final class Export implements Closeable {
    private final OutputStream out;
    private final Charset charset;
    private long room;
    private boolean inLine;

    Export(String localFile, Charset charset, long maxBytes) throws IOException {
        out = new BufferedOutputStream(new FileOutputStream(localFile), Chunks.BYTES);
        this.charset = charset;
        room = maxBytes;
    }

    boolean fits() {
        return room >= 0;
    }

    void add(String heading, RecordFile file) throws IOException {
        // Otherwise two records would become one.
        if (inLine) {
            writeLine("");
        }
        if (!heading.isEmpty()) {
            writeLine(heading);
        }
        InputStream bytes = file.bytes();
        if (bytes == null) {
            addRecords(file);
            return;
        }
        byte[] chunk = new byte[Chunks.BYTES];
        for (int count = bytes.read(chunk); count >= 0 && fits(); count = bytes.read(chunk)) {
            write(chunk, count);
            if (count > 0) {
                inLine = chunk[count - 1] != '\n' && !(file instanceof HexFile) && !TextFile.isWide(charset);
            }
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    private void addRecords(RecordFile file) throws IOException {
        for (long segment = 0; segment < file.segments() && fits(); segment++) {
            RecordFile.Rows rows = file.open(segment);
            for (List<String> cells = rows.next(); cells != null && fits(); cells = rows.next()) {
                writeLine(String.join("\t", cells));
            }
        }
    }

    private void writeLine(String line) throws IOException {
        byte[] bytes = (line + "\n").getBytes(charset);
        write(bytes, bytes.length);
        inLine = false;
    }

    private void write(byte[] bytes, int count) throws IOException {
        HadoopFiles.requireNotCancelled();
        out.write(bytes, 0, count);
        room -= count;
    }
}
