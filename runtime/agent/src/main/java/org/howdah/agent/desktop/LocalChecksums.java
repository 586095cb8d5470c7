package org.howdah.agent.desktop;

import org.apache.hadoop.fs.LocalFileSystem;

/** An editor changes a local file and not the .crc file beside it, so that checksum proves nothing. */
public final class LocalChecksums {
    private LocalChecksums() {}

    public static void beforeOpen(Object fileSystem, Object[] arguments) {
        if (fileSystem instanceof LocalFileSystem) {
            ((LocalFileSystem) fileSystem).setVerifyChecksum(false);
        }
    }
}
