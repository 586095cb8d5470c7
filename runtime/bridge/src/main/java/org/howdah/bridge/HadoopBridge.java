package org.howdah.bridge;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.URI;
import java.security.PrivilegedExceptionAction;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapred.RunningJob;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.protocol.Bridge;
import org.howdah.protocol.BridgeHost;
import org.howdah.protocol.Daemons;
import org.howdah.protocol.FileEntry;

/** The bridge's operations. Each has a thread of its own, so a slow one holds up no other. */
final class HadoopBridge implements Bridge {
    private static final int CHUNK_BYTES = 1 << 20;
    private static final long KILL_POLL_MILLIS = 100;

    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("Howdah bridge"));
    private final ReadWriteLock creations = new ReentrantReadWriteLock();
    private final Users users = new Users();
    private final CompletableFuture<BridgeHost> host;
    private final JobConf conf = new JobConf();

    HadoopBridge(CompletableFuture<BridgeHost> host) {
        this.host = host;
        // Someone is waiting at the screen, and can try again.
        conf.setInt("ipc.client.connect.max.retries", 1);
        conf.setInt("ipc.client.connect.max.retries.on.timeouts", 0);
        conf.setInt("ipc.client.connect.timeout", 4000);
        conf.setInt("dfs.client.failover.max.attempts", 3);
        // Closing a small file often comes too early for the NameNode. Hadoop would then sleep for 400 ms.
        conf.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 5);
        conf.setInt("dfs.client.block.write.locateFollowingBlock.retries", 12);
        conf.setInt("yarn.resourcemanager.connect.max-wait.ms", 4000);
        conf.setInt("yarn.resourcemanager.connect.retry-interval.ms", 1000);
    }

    private interface FileAction<T> {
        @Nullable
        T run(FileSystem files, Path path) throws IOException;
    }

    @Override
    public CompletableFuture<String> home(String user) {
        return as(user, () -> FileSystem.get(conf).getHomeDirectory().toUri().toString());
    }

    @Override
    public CompletableFuture<FileEntry> stat(String user, String uri) {
        return on(user, uri, (files, path) -> {
            try {
                return entry(files.getFileStatus(path));
            } catch (FileNotFoundException e) {
                return null;
            }
        });
    }

    @Override
    public CompletableFuture<List<FileEntry>> list(String user, String uri) {
        return on(user, uri, (files, path) -> {
            FileStatus[] children = files.listStatus(path);
            if (children == null) {
                throw new FileNotFoundException(path + " does not exist.");
            }
            return Arrays.stream(children).map(HadoopBridge::entry).collect(Collectors.toList());
        });
    }

    @Override
    public CompletableFuture<String> head(String user, String uri, int maxBytes) {
        return on(user, uri, (files, path) -> {
            byte[] bytes =
                    new byte[(int) Math.min(maxBytes, files.getFileStatus(path).getLen())];
            try (FSDataInputStream in = files.open(path)) {
                in.readFully(bytes);
            }
            return Base64.getEncoder().encodeToString(bytes);
        });
    }

    @Override
    public CompletableFuture<Void> upload(String user, String localFile, String uri) {
        return on(user, uri, (files, path) -> {
            try (InputStream in = new FileInputStream(localFile);
                    OutputStream out = create(files, path)) {
                byte[] chunk = new byte[(int) Math.min(CHUNK_BYTES, new File(localFile).length() + 1)];
                for (int count = in.read(chunk); count > 0; count = in.read(chunk)) {
                    requireNotCancelled();
                    out.write(chunk, 0, count);
                    host.join().uploaded(uri, count);
                }
            }
            return null;
        });
    }

    @Override
    public CompletableFuture<Void> rename(String user, String uri, String newUri) {
        Path newPath = new Path(URI.create(newUri));
        // Hadoop would move the path into an existing folder.
        return on(
                user,
                uri,
                (files, path) -> require(
                        !files.exists(newPath) && files.rename(path, newPath),
                        "Cannot rename " + path + " to " + newPath));
    }

    @Override
    public CompletableFuture<Void> delete(String user, String uri) {
        return on(user, uri, (files, path) -> {
            // Waits for the files that are being made.
            creations.writeLock().lock();
            creations.writeLock().unlock();
            return require(files.delete(path, true) || !files.exists(path), "Cannot delete " + path);
        });
    }

    @Override
    public CompletableFuture<Void> kill(String user, String jobId, Map<String, String> clusterSettings) {
        return as(user, () -> {
            JobConf jobConf = new JobConf(conf);
            clusterSettings.forEach(jobConf::set);
            // Not closed, since that would close the file system that other operations share.
            RunningJob job = new JobClient(jobConf).getJob(JobID.forName(jobId));
            if (job != null && !job.isComplete()) {
                job.killJob();
                while (!job.isComplete()) {
                    Thread.sleep(KILL_POLL_MILLIS);
                }
            }
            return null;
        });
    }

    /** A cancelled upload must not make its folder again after the delete that follows the cancel. */
    private OutputStream create(FileSystem files, Path path) throws IOException {
        Lock lock = creations.readLock();
        lock.lock();
        try {
            requireNotCancelled();
            return files.create(path, false);
        } finally {
            lock.unlock();
        }
    }

    private static void requireNotCancelled() throws InterruptedIOException {
        if (Thread.interrupted()) {
            throw new InterruptedIOException("The upload was cancelled.");
        }
    }

    private <T> CompletableFuture<T> on(String user, String uri, FileAction<T> action) {
        Path path = new Path(URI.create(uri));
        return as(user, () -> action.run(path.getFileSystem(conf), path));
    }

    private <T> CompletableFuture<T> as(String user, PrivilegedExceptionAction<T> action) {
        return Daemons.call(threads, () -> users.as(user, action));
    }

    private static @Nullable Void require(boolean done, String failure) throws IOException {
        if (!done) {
            throw new IOException(failure + ".");
        }
        return null;
    }

    @SuppressWarnings("deprecation") // Hadoop 1 has no isDirectory.
    private static FileEntry entry(FileStatus status) {
        return new FileEntry(status.getPath().getName(), status.isDir(), status.getLen(), status.getModificationTime());
    }
}
