package org.howdah.bridge;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** Any file, sixteen bytes a row. */
final class HexFile implements RecordFile {
    private static final int WIDTH = 16;
    private final Chunks chunks;

    HexFile(Chunks chunks) {
        this.chunks = chunks;
    }

    @Override
    public String format() {
        return "hex";
    }

    @Override
    public List<String> columns() {
        return Arrays.asList("Offset", "Bytes", "Text");
    }

    @Override
    public long segments() {
        return chunks.count();
    }

    @Override
    public Rows open(long segment) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(chunks.get(segment));
        return () -> bytes.hasRemaining() ? row(segment * Chunks.BYTES + bytes.position(), bytes) : null;
    }

    @Override
    public InputStream bytes() throws IOException {
        return chunks.from(0);
    }

    @Override
    public void close() throws IOException {
        chunks.close();
    }

    private static List<String> row(long offset, ByteBuffer bytes) {
        StringBuilder hex = new StringBuilder();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < WIDTH && bytes.hasRemaining(); i++) {
            int value = bytes.get() & 0xFF;
            hex.append(Character.forDigit(value >> 4, 16))
                    .append(Character.forDigit(value & 15, 16))
                    .append(' ');
            text.append(value >= ' ' && value <= '~' ? (char) value : '.');
        }
        return Arrays.asList(
                String.format("%010x", offset),
                String.format("%-47s", hex.toString().trim()),
                text.toString());
    }
}
