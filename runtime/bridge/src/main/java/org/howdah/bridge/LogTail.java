package org.howdah.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URL;
import org.howdah.protocol.Words;

/** Keeps the end of a log of any length. */
final class LogTail {
    private static final int WAIT_MILLIS = 4000;
    private static final int BUFFER_BYTES = 1 << 16;

    private final int maxBytes;
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private long dropped;

    /** Fills the start of a buffer, as InputStream.read does. */
    interface Source {
        int read(byte[] buffer) throws IOException;
    }

    LogTail(int maxBytes) {
        this.maxBytes = maxBytes;
    }

    void read(Source source) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        for (int count = source.read(buffer); count > 0; count = source.read(buffer)) {
            HadoopFiles.requireNotCancelled();
            kept.write(buffer, 0, count);
            if (kept.size() > 2L * maxBytes) {
                trim();
            }
        }
    }

    void download(String address) throws IOException {
        HttpURLConnection http = (HttpURLConnection) new URL(address).openConnection();
        http.setConnectTimeout(WAIT_MILLIS);
        http.setReadTimeout(WAIT_MILLIS);
        try (InputStream in = http.getInputStream()) {
            read(in::read);
        } catch (FileNotFoundException e) {
            throw new IOException(Words.of("log.gone"), e);
        } catch (IOException e) {
            throw new IOException(Words.of("log.unreachable", address, e), e);
        }
    }

    String text() {
        trim();
        // A NodeManager frames the log with facts of its own.
        String log = new String(kept.toByteArray(), UTF_8)
                .replaceFirst("(?s)\\AContainer: container_.*?\nLogContents:\n", "")
                .replaceFirst("\n?End of LogType:.*\n\\*+\\s*\\z", "");
        return dropped == 0 ? log : Words.of("log.cut", dropped) + log;
    }

    private void trim() {
        byte[] bytes = kept.toByteArray();
        int excess = Math.max(0, bytes.length - maxBytes);
        dropped += excess;
        kept.reset();
        kept.write(bytes, excess, bytes.length - excess);
    }
}
