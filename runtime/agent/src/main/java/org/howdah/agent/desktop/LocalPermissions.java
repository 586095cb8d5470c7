package org.howdah.agent.desktop;

import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.patch.Original;

/** Without its native library, Hadoop starts a chmod process for each local file that it makes. */
public final class LocalPermissions {
    private static final boolean POSIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("posix");
    private static final int PLAIN_MODE_BITS = 0777;

    private LocalPermissions() {}

    public static @Nullable Object set(Original call) throws Throwable {
        FsPermission permission = (FsPermission) call.argument(1);
        File file = ((RawLocalFileSystem) call.self()).pathToFile((Path) call.argument(0));
        if (!POSIX || (permission.toShort() & ~PLAIN_MODE_BITS) != 0) {
            return call.proceed();
        }
        Files.setPosixFilePermissions(file.toPath(), PosixFilePermissions.fromString(permission.toString()));
        return null;
    }
}
