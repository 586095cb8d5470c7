package org.howdah.protocol;

/** New attributes. Those that are negative or empty stay as they are. */
public final class FileChange {
    public int mode = -1;
    public String owner = "";
    public String group = "";
    public int replication = -1;
    public boolean recursive;
}
