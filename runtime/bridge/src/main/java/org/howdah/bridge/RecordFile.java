package org.howdah.bridge;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** An open file as rows, in segments that can each be read by themselves. */
interface RecordFile extends Closeable {
    /** A longer line is shown in pieces, and a longer field is cut. */
    int MAX_CELL_CHARS = 8192;

    String format();

    /** The names of a record's fields; none for text. */
    default List<String> columns() {
        return Collections.emptyList();
    }

    long segments();

    /** Starts to read a segment, and ends the reading of any other. */
    Rows open(long segment) throws IOException;

    /** True where it is quick to see that no row of a segment has any part in a match of this lower-case text. */
    default boolean lacks(long segment, String text) throws IOException {
        return false;
    }

    /** The unpacked bytes, where those are what the file means; null for a file of records. */
    default @Nullable InputStream bytes() throws IOException {
        return null;
    }

    /** The rows of one segment. */
    interface Rows {
        /** Null at the end. */
        @Nullable
        List<String> next() throws IOException;

        /** Whether the last row was a piece of a line that goes on. */
        default boolean goesOn() {
            return false;
        }
    }
}
