package org.howdah.protocol;

import java.util.ArrayList;
import java.util.List;

/** Asks for rows of some files, which are read as one. */
public final class PageRequest {
    /** Which rows are wanted. */
    public enum Direction {
        /** Those from the position on. */
        FORWARD,
        /** Those before the position. */
        BACKWARD
    }

    public List<String> uris = new ArrayList<>();
    public String charset = "UTF-8";
    public boolean hex;
    public Position position = Position.START;
    public Direction direction = Direction.FORWARD;
    /** Going forward, the page starts at the first row that has this text, in any letter case. */
    public String find = "";

    public int rows;
}
