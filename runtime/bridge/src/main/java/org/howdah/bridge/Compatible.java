package org.howdah.bridge;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.fs.Trash;
import org.apache.hadoop.fs.permission.AclEntry;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.security.AccessControlException;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.protocol.Words;

/** File operations that Hadoop's versions do in different ways. */
final class Compatible {
    private static final String TRASH_MINUTES = "fs.trash.interval";

    private Compatible() {}

    @SuppressWarnings("deprecation") // Hadoop 1 has no isDirectory.
    static boolean isFolder(FileStatus status) {
        return status.isDir();
    }

    /** Fetches a large folder in parts, where the client can. */
    static Listing list(FileSystem files, Path folder) throws IOException {
        if (has("listStatusIterator")) {
            RemoteIterator<FileStatus> children = files.listStatusIterator(folder);
            return () -> children.hasNext() ? children.next() : null;
        }
        FileStatus[] all = files.listStatus(folder);
        if (all == null) {
            throw new FileNotFoundException(Words.of("file.missing", folder));
        }
        Iterator<FileStatus> children = Arrays.asList(all).iterator();
        return () -> children.hasNext() ? children.next() : null;
    }

    /** Gives null at the end. */
    interface Listing {
        @Nullable
        FileStatus next() throws IOException;
    }

    /** True also where the client cannot ask. */
    static boolean allows(FileSystem files, Path path, String rights) throws IOException {
        try {
            if (has("access")) {
                files.access(path, FsAction.getFsAction(rights));
            }
            return true;
        } catch (AccessControlException e) {
            return false;
        }
    }

    /** The entries beyond the mode's own; none where the cluster has ACLs turned off. */
    static List<String> acl(FileSystem files, Path path) throws IOException {
        List<String> entries = new ArrayList<>();
        try {
            if (has("getAclStatus")) {
                for (Object entry : files.getAclStatus(path).getEntries()) {
                    entries.add(entry.toString());
                }
            }
        } catch (UnsupportedOperationException none) {
            return entries;
        } catch (IOException e) {
            if (!String.valueOf(e.getMessage()).contains("dfs.namenode.acls.enabled")) {
                throw e;
            }
        }
        return entries;
    }

    /** Drops what the file inherited from its folder. The caller sets the mode afterwards. */
    static void replaceAcl(FileSystem files, Path path, List<String> entries) throws IOException {
        if (!acl(files, path).isEmpty()) {
            files.removeAcl(path);
        }
        if (!entries.isEmpty()) {
            files.modifyAclEntries(path, AclEntry.parseAclSpec(String.join(",", entries), true));
        }
    }

    /** Puts a file in the place of its sibling: in one step, except on Hadoop 1. */
    static void replace(FileSystem files, Path draft, Path old) throws IOException {
        if (HadoopLine.IS_1) {
            Path aside = draft.suffix(".old");
            HadoopFiles.require(files.rename(old, aside), Words.of("file.notReplaced", old));
            HadoopFiles.require(files.rename(draft, old), Words.of("file.setAside", old, aside));
            files.delete(aside, false);
            return;
        }
        Path real = resolve(files, draft);
        try {
            // Protected in FileSystem, whose public rename never replaces.
            Method rename =
                    FileSystem.class.getDeclaredMethod("rename", Path.class, Path.class, Options.Rename[].class);
            rename.setAccessible(true);
            rename.invoke(real.getFileSystem(files.getConf()), real, resolve(files, old), new Options.Rename[] {
                Options.Rename.OVERWRITE
            });
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof IOException ? (IOException) e.getCause() : new IOException(e);
        }
    }

    @SuppressWarnings("deprecation") // Hadoop 1.0 has no variant with a path, and viewfs no other.
    static short replication(FileSystem files, Path path) {
        return HadoopLine.IS_1 ? files.getDefaultReplication() : files.getDefaultReplication(path);
    }

    @SuppressWarnings("deprecation") // As above.
    static long blockSize(FileSystem files, Path path) {
        return HadoopLine.IS_1 ? files.getDefaultBlockSize() : files.getDefaultBlockSize(path);
    }

    /** The path behind a viewfs mount. */
    static Path resolve(FileSystem files, Path path) throws IOException {
        return "viewfs".equals(path.toUri().getScheme()) ? files.resolvePath(path) : path;
    }

    @SuppressWarnings("deprecation") // The variant with a path is missing before Hadoop 2.8.
    static @Nullable Path trashOf(FileSystem view, Path viewed, Configuration conf) throws IOException {
        Path path = resolve(view, viewed);
        FileSystem files = path.getFileSystem(conf);
        if (conf.getFloat(TRASH_MINUTES, 0) <= 0
                && (HadoopLine.IS_1 || files.getServerDefaults().getTrashInterval() == 0)) {
            return null;
        }
        Path trash = files.makeQualified(
                has("getTrashRoot") ? files.getTrashRoot(path) : new Path(files.getHomeDirectory(), ".Trash"));
        String inTrash = trash.toUri().getPath() + "/";
        String inPath = path.toUri().getPath() + "/";
        return inPath.startsWith(inTrash) || inTrash.startsWith(inPath) ? null : trash;
    }

    static boolean trash(FileSystem files, Path path, Configuration conf) throws IOException {
        return HadoopLine.IS_1
                ? new Trash(files, conf).moveToTrash(path)
                : Trash.moveToAppropriateTrash(files, path, conf);
    }

    private static boolean has(String fileSystemMethod) {
        return Methods.NAMES.contains(fileSystemMethod);
    }

    private static final class Methods {
        static final Set<String> NAMES = Arrays.stream(FileSystem.class.getMethods())
                .map(Method::getName)
                .collect(Collectors.toSet());
    }
}
