package org.howdah.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Locale;

/** Plain text. A segment runs from the first line end in its chunk to the first in the next, so none is read far. */
final class TextFile implements RecordFile {
    private final Chunks chunks;
    private final Charset charset;
    private long decoded = -1;
    private String text = "";
    private boolean endsLine;

    TextFile(Chunks chunks, Charset charset) {
        this.chunks = chunks;
        this.charset = charset;
    }

    @Override
    public String format() {
        return "text";
    }

    @Override
    public long segments() {
        return isWide(charset) ? 1 : chunks.count();
    }

    @Override
    public Rows open(long segment) throws IOException {
        if (isWide(charset)) {
            return new Lines(new InputStreamReader(chunks.from(0), charset), true, true);
        }
        decode(segment);
        return new Lines(new StringReader(text), segment == 0, endsLine);
    }

    @Override
    public boolean lacks(long segment, String wanted) throws IOException {
        if (isWide(charset)) {
            return false;
        }
        decode(segment);
        return endsLine && !text.toLowerCase(Locale.ROOT).contains(wanted);
    }

    @Override
    public InputStream bytes() throws IOException {
        return chunks.from(0);
    }

    @Override
    public void close() throws IOException {
        chunks.close();
    }

    /** In these, a zero byte is text, and a line end is more than one byte. */
    static boolean isWide(Charset charset) {
        return charset.name().matches(".*UTF-(16|32).*");
    }

    private void decode(long segment) throws IOException {
        if (segment != decoded) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream(2 * Chunks.BYTES);
            byte[] own = chunks.get(segment);
            int start = segment == 0 ? 0 : boundary(own, segment);
            bytes.write(own, start, own.length - start);
            byte[] next = chunks.get(segment + 1);
            int end = boundary(next, segment + 1);
            bytes.write(next, 0, end);
            text = bytes.toString(charset.name());
            endsLine =
                    text.endsWith("\n") || text.endsWith("\r") || (segment + 2 >= chunks.count() && end == next.length);
            decoded = segment;
        }
    }

    private int boundary(byte[] chunk, long number) {
        for (int at = 0; at < chunk.length; at++) {
            if (chunk[at] == '\n' || (chunk[at] == '\r' && at + 1 < chunk.length && chunk[at + 1] != '\n')) {
                return at + 1;
            }
        }
        if (number >= chunks.count() - 1) {
            return chunk.length;
        }
        // A line longer than a chunk is cut between two characters.
        int at = 0;
        while (charset.equals(UTF_8) && at < chunk.length && (chunk[at] & 0xC0) == 0x80) {
            at++;
        }
        return at;
    }
}
