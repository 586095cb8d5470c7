package org.howdah.agent.overlay;

import java.io.FileNotFoundException;
import java.net.URI;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.eclipse.jdt.annotation.Nullable;

/** What a trial has at a path: nothing, a new folder, or what really lies at another place. */
final class Entry {
    static final Entry GONE = new Entry(null, new Path("/"), false);
    static final Entry FOLDER = new Entry(null, new Path("/"), false);

    final Path path;
    final boolean byTask;
    private final @Nullable FileSystem files;

    private Entry(@Nullable FileSystem files, Path path, boolean byTask) {
        this.files = files;
        this.path = path;
        this.byTask = byTask;
    }

    static Entry at(FileSystem files, Path path) {
        return new Entry(files, path, false);
    }

    static Entry written(FileSystem files, Path path, boolean byTask) {
        return new Entry(files, path, byTask);
    }

    /** The rest starts with a slash. */
    Entry below(String rest) {
        URI uri = path.toUri();
        return files == null
                ? GONE
                : new Entry(files, new Path(uri.getScheme(), uri.getAuthority(), uri.getPath() + rest), byTask);
    }

    /** The file system that holds it. The name is the one under which the program asked. */
    FileSystem files(Path name) throws FileNotFoundException {
        FileSystem holder = files;
        if (holder == null) {
            throw new FileNotFoundException(
                    this == GONE ? "File does not exist: " + name : "Path is not a file: " + name);
        }
        return holder;
    }
}
