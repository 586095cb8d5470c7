package org.howdah.protocol;

import java.util.ArrayList;
import java.util.List;

/** What a listing does not say about a file or folder. */
public final class FileDetails {
    public long bytes;
    /** With all replicas. */
    public long spaceUsed;

    public long files;
    public long folders;
    public long blockSize;
    /** The first blocks of a file. */
    public List<Block> blocks = new ArrayList<>();

    public List<String> acl = new ArrayList<>();

    /** A part of a file, and the hosts that have it. */
    public static final class Block {
        public long offset;
        public long length;
        public List<String> hosts = new ArrayList<>();
    }
}
