package org.howdah.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.IntRange;

class LogTailTest {
    @Property(seed = "1", tries = 200)
    void theEndOfALogIsKept(@ForAll @AlphaChars String log, @ForAll @IntRange(min = 1, max = 40) int limit)
            throws IOException {
        LogTail tail = new LogTail(limit);
        InputStream in = new ByteArrayInputStream(log.getBytes(UTF_8));
        tail.read(buffer -> in.read(buffer, 0, 7));
        int dropped = Math.max(0, log.length() - limit);
        assertEquals(
                (dropped == 0 ? "" : "[" + dropped + " earlier bytes are not shown]\n") + log.substring(dropped),
                tail.text());
    }
}
