package org.howdah.protocol;

import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/** The place of a row: its file, a part of that file which can be read by itself, and its number in that part. */
public final class Position {
    public static final Position START = new Position(0, 0, 0);

    public final int file;
    public final long segment;
    public final long row;

    public Position(int file, long segment, long row) {
        this.file = file;
        this.segment = segment;
        this.row = row;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position
                && ((Position) other).file == file
                && ((Position) other).segment == segment
                && ((Position) other).row == row;
    }

    @Override
    public int hashCode() {
        return Objects.hash(file, segment, row);
    }
}
