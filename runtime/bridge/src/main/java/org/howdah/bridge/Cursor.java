package org.howdah.bridge;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.IOUtils;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.protocol.Position;
import org.howdah.protocol.Row;

/** Reads the rows of several files in order, and knows the place of each. */
final class Cursor implements Closeable {
    private final int fileCount;
    private final Opener opener;
    private @Nullable RecordFile open;
    private RecordFile.@Nullable Rows rows;
    private int file;
    private long segment;
    private long row;

    interface Opener {
        RecordFile open(int file) throws IOException;
    }

    Cursor(int fileCount, Opener opener) {
        this.fileCount = fileCount;
        this.opener = opener;
    }

    Position position() {
        return new Position(file, segment, row);
    }

    /** The file that the position is in. */
    RecordFile file() throws IOException {
        RecordFile current = open;
        if (current == null) {
            current = opener.open(file);
            open = current;
        }
        return current;
    }

    void moveTo(int newFile, long newSegment) throws IOException {
        if (newFile != file) {
            close();
        }
        file = newFile;
        segment = newSegment;
        row = 0;
        rows = null;
    }

    /** Null after the last row of the last file. */
    @Nullable
    Row next() throws IOException {
        return next("");
    }

    /** As {@link #next()}, and may pass over whole segments that lack a lower-case text. */
    @Nullable
    Row next(String wanted) throws IOException {
        while (file < fileCount) {
            HadoopFiles.requireNotCancelled();
            Row found = rows == null && !wanted.isEmpty() && file().lacks(segment, wanted) ? null : nextInSegment();
            if (found != null) {
                return found;
            }
            boolean last = segment + 1 >= file().segments();
            moveTo(last ? file + 1 : file, last ? 0 : segment + 1);
        }
        return null;
    }

    @Nullable
    Row nextInSegment() throws IOException {
        HadoopFiles.requireNotCancelled();
        RecordFile.Rows current = rows;
        if (current == null) {
            if (segment >= file().segments()) {
                return null;
            }
            current = file().open(segment);
            rows = current;
        }
        List<String> cells = current.next();
        return cells == null ? null : new Row(new Position(file, segment, row++), cells, current.goesOn());
    }

    @Override
    public void close() {
        IOUtils.closeStream(open);
        open = null;
        rows = null;
    }
}
