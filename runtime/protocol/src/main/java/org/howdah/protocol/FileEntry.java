package org.howdah.protocol;

/** A file or folder. */
public final class FileEntry {
    public final String name;
    public final boolean folder;
    public final long size;
    public final long modified;

    public FileEntry(String name, boolean folder, long size, long modified) {
        this.name = name;
        this.folder = folder;
        this.size = size;
        this.modified = modified;
    }
}
