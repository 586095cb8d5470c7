package org.howdah.bridge;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.security.PrivilegedExceptionAction;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.security.UserGroupInformation;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.client.ClientSetup;
import org.howdah.agent.client.KerberosLogin;
import org.howdah.agent.client.Reachability;
import org.howdah.protocol.BridgeHost;
import org.howdah.protocol.Connection;
import org.howdah.protocol.Daemons;

/** Hadoop's client for one target. Each operation has a thread of its own, so a slow one holds up no other. */
final class Client {
    private static final long PATIENCE_MILLIS = 1000;

    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("Howdah bridge"));
    private final ScheduledExecutorService clock =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("Howdah watch"));
    private final CompletableFuture<BridgeHost> host = new CompletableFuture<>();
    private final CompletableFuture<Connection> connection = new CompletableFuture<>();
    private final Users users = new Users();
    private final JobConf conf = new JobConf();

    interface Check {
        void run() throws IOException;
    }

    interface FileAction<T> {
        @Nullable
        T run(FileSystem files, Path path) throws IOException;
    }

    void start(BridgeHost ide) {
        host.complete(ide);
        try {
            Connection given = ide.connection().join();
            ClientSetup.apply(given);
            // Hadoop would read these only with its first HDFS class.
            Configuration.addDefaultResource("hdfs-default.xml");
            Configuration.addDefaultResource("hdfs-site.xml");
            shortenRetries();
            given.settings.forEach(conf::set);
            ClientSetup.settings(given).forEach(conf::set);
            UserGroupInformation.setConfiguration(conf);
            connection.complete(given);
        } catch (IOException | RuntimeException e) {
            connection.completeExceptionally(e);
        }
    }

    BridgeHost host() {
        return host.join();
    }

    JobConf conf() {
        connection.join();
        return conf;
    }

    /** Runs work that needs no login. */
    <T> CompletableFuture<T> call(Callable<T> work) {
        return Daemons.call(threads, work);
    }

    void after(long millis, Runnable work) {
        clock.schedule(() -> threads.execute(work), millis, TimeUnit.MILLISECONDS);
    }

    <T> CompletableFuture<T> as(String user, PrivilegedExceptionAction<T> action) {
        return call(() -> {
            Connection given = connection.join();
            boolean kerberos = KerberosLogin.isNeeded(conf);
            if (kerberos) {
                KerberosLogin.ensure(given);
            }
            return users.as(user.isEmpty() && !kerberos ? given.user : user, action);
        });
    }

    /** Never given up on, since a NameNode that was silent may still carry it out. */
    <T> CompletableFuture<T> write(String user, String uri, FileAction<T> action) {
        return as(user, () -> {
            Path path = path(uri);
            try {
                return action.run(filesOf(path), path);
            } catch (FileNotFoundException | AccessControlException | Reachability.Unreachable clear) {
                throw clear;
            } catch (IOException e) {
                Reachability.requireNameNode(path.toUri(), conf);
                throw e;
            }
        });
    }

    /** Fails as soon as the NameNode turns out to be silent. */
    <T> CompletableFuture<T> read(String user, String uri, FileAction<T> action) {
        CompletableFuture<T> result = write(user, uri, action);
        watch(result, () -> Reachability.requireNameNode(URI.create(uri), conf()));
        return result;
    }

    /** Local files come without their .crc companions. */
    FileSystem filesOf(Path path) throws IOException {
        FileSystem files = path.getFileSystem(conf);
        return files instanceof LocalFileSystem ? ((LocalFileSystem) files).getRawFileSystem() : files;
    }

    static Path path(String uri) {
        return new Path(URI.create(uri));
    }

    static boolean isLocal(Path path) {
        return "file".equals(path.toUri().getScheme());
    }

    static File localFile(Path path) {
        return new File(path.toUri().getPath());
    }

    /** Fails slow work as soon as the check does. */
    void watch(CompletableFuture<?> result, Check check) {
        Runnable look = () -> {
            try {
                if (!result.isDone()) {
                    check.run();
                    watch(result, check);
                }
            } catch (IOException silent) {
                result.completeExceptionally(silent);
            }
        };
        after(PATIENCE_MILLIS, look);
    }

    /** Someone is waiting at the screen, and can try again. */
    private void shortenRetries() {
        conf.setInt("ipc.client.connect.max.retries", 0);
        conf.setInt("ipc.client.connect.max.retries.on.timeouts", 0);
        conf.setInt("ipc.client.connect.timeout", 4000);
        conf.setInt("dfs.client.failover.max.attempts", 3);
        conf.setInt("dfs.http.client.failover.max.attempts", 3);
        conf.setInt("dfs.client.max.block.acquire.failures", 1);
        conf.setInt("dfs.client.retry.window.base", 500);
        // Closing a small file often comes too early for the NameNode. Hadoop would then sleep for 400 ms.
        conf.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 5);
        conf.setInt("dfs.client.block.write.locateFollowingBlock.retries", 12);
        conf.setInt("yarn.app.mapreduce.client-am.ipc.max-retries", 0);
        conf.setInt("yarn.resourcemanager.connect.max-wait.ms", 4000);
        conf.setInt("yarn.resourcemanager.connect.retry-interval.ms", 1000);
    }
}
