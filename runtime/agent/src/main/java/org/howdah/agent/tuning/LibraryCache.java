package org.howdah.agent.tuning;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.mapred.JobConf;

/** Keeps a program's large libraries in the user's home folder on the cluster, each under its digest. */
public final class LibraryCache {
    public static final String FOLDER = ".howdah/libraries";
    private static final long UNUSED_DAYS = 30;
    private static final FsPermission PRIVATE = new FsPermission((short) 0700);

    private LibraryCache() {}

    /** The map gives each local jar's digest. */
    public static void attach(Map<String, String> jars, JobConf job) throws IOException {
        if (jars.isEmpty()) {
            return;
        }
        FileSystem files = FileSystem.get(job);
        Path cache = new Path(files.getHomeDirectory(), FOLDER);
        List<Path> held = new ArrayList<>();
        try {
            if (files.getFileStatus(files.getHomeDirectory()).isDirectory()
                    && FileSystem.mkdirs(files, cache, PRIVATE)) {
                for (Map.Entry<String, String> jar : jars.entrySet()) {
                    held.add(hold(new File(jar.getKey()), files, new Path(cache, jar.getValue())));
                }
                expire(files, cache);
            }
        } catch (IOException noHomeOrNoRoom) {
            held.clear();
        }
        for (Path jar : held) {
            addToClassPath(jar, job, files);
        }
        if (held.isEmpty()) {
            job.set(
                    "tmpjars",
                    Stream.concat(
                                    job.getStringCollection("tmpjars").stream(),
                                    jars.keySet().stream()
                                            .map(jar -> new File(jar).toURI().toString()))
                            .collect(Collectors.joining(",")));
        }
    }

    @SuppressWarnings("deprecation") // Job has the same method, but the submission may have no Job to change.
    private static void addToClassPath(Path jar, JobConf job, FileSystem files) throws IOException {
        org.apache.hadoop.mapreduce.filecache.DistributedCache.addFileToClassPath(jar, job, files);
    }

    /** The folder's time says when it was last used. The jar's must stay, or running jobs would refuse it. */
    private static Path hold(File jar, FileSystem files, Path folder) throws IOException {
        Path copy = new Path(folder, folder.getName() + ".jar");
        if (!files.exists(copy)) {
            Path draft = new Path(folder, "." + UUID.randomUUID());
            try {
                files.copyFromLocalFile(new Path(jar.toURI()), draft);
                files.rename(draft, copy);
            } finally {
                files.delete(draft, false);
            }
        }
        if (files.getFileStatus(copy).getLen() != jar.length()) {
            throw new IOException(copy + " is not " + jar);
        }
        files.setTimes(folder, System.currentTimeMillis(), -1);
        return copy;
    }

    private static void expire(FileSystem files, Path cache) throws IOException {
        for (FileStatus folder : files.listStatus(cache, path -> path.getName().matches("\\p{XDigit}{64}"))) {
            if (folder.getModificationTime() < System.currentTimeMillis() - TimeUnit.DAYS.toMillis(UNUSED_DAYS)) {
                files.delete(folder.getPath(), true);
            }
        }
    }
}
