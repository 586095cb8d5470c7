package org.howdah.protocol;

import java.util.List;

/** A line of text, as one cell, or a record, as a cell for each field. */
public final class Row {
    public final Position position;
    public final List<String> cells;

    /** Whether this is a piece of a long line, which goes on in the next row. */
    public final boolean goesOn;

    public Row(Position position, List<String> cells, boolean goesOn) {
        this.goesOn = goesOn;
        this.position = position;
        this.cells = cells;
    }
}
