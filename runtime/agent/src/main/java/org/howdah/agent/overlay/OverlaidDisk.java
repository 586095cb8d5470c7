package org.howdah.agent.overlay;

import java.io.File;
import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Hadoop casts the local file system to this superclass, and its work files need the raw one. */
@NonNullByDefault({})
final class OverlaidDisk extends LocalFileSystem {
    private final RawLocalFileSystem raw;

    OverlaidDisk(RawLocalFileSystem raw, Changes changes) throws IOException {
        super(new Overlay(raw, changes));
        this.raw = raw;
        setConf(raw.getConf());
    }

    @Override
    public FileSystem getRaw() {
        return raw;
    }

    @Override
    public File pathToFile(Path path) {
        return raw.pathToFile(path);
    }

    /** The superclass would move the real file away. */
    @Override
    public boolean reportChecksumFailure(Path file, FSDataInputStream in, long at, FSDataInputStream sums, long sumAt) {
        return false;
    }
}
