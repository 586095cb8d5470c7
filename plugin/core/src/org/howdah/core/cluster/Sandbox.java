package org.howdah.core.cluster;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.core.Failures;
import org.howdah.core.Howdah;
import org.howdah.core.Messages;
import org.howdah.core.Tasks;
import org.howdah.core.library.HadoopLibraries;
import org.howdah.core.library.HadoopVersion;
import org.howdah.protocol.SandboxFolder;

/**
 * Starts and stops the Sandbox's JVM for one line of Hadoop. All of a user's IDEs and commands share one, which ends
 * with the last of them.
 */
public enum Sandbox {
    HADOOP_3("3.4.3"),
    HADOOP_2("2.10.2");

    private static final long POLL_MILLIS = 100;
    private static final long STOP_SECONDS = 20;

    final HadoopVersion version;
    private final AutoCloseable releaser = this::release;
    private final Semaphore turn = new Semaphore(1);

    private volatile @Nullable FileChannel lease;
    private volatile boolean starting;

    Sandbox(String version) {
        this.version = new HadoopVersion(version);
    }

    public static Sandbox of(HadoopVersion project) {
        return project.name().matches("(2|0\\.23)\\..*") ? HADOOP_2 : HADOOP_3;
    }

    public SandboxFolder folder() {
        return new SandboxFolder(Howdah.home()
                .resolve("sandbox")
                .resolve("hadoop-" + version.name().charAt(0)));
    }

    public boolean isStarting() {
        return starting;
    }

    /** The Sandbox's process, while it takes jobs. */
    public synchronized Optional<ProcessHandle> process() {
        // The lock tells a live Sandbox from a file that a crash left, whose id another process may have by now.
        try {
            long id = Long.parseLong(Files.readString(folder().readyFile()));
            try (FileChannel owner = FileChannel.open(folder().ownerLock())) {
                return owner.tryLock(0, Long.MAX_VALUE, true) == null ? ProcessHandle.of(id) : Optional.empty();
            }
        } catch (IOException | NumberFormatException notRunning) {
            return Optional.empty();
        }
    }

    /** Returns once the Sandbox takes jobs. It then stays for as long as this IDE does. */
    public void start(IProgressMonitor monitor) throws CoreException {

        while (!turn.tryAcquire()) {
            pause(monitor);
        }
        boolean ready = false;
        try {
            takeLease(monitor);
            if (process().isEmpty()) {
                starting = true;
                Targets.changed();
                launch(SubMonitor.convert(monitor, 2));
            }
            ready = true;
        } catch (IOException e) {
            throw Failures.disk(e);
        } finally {
            if (!ready) {
                release();
            }
            turn.release();
            if (starting) {
                starting = false;
                Targets.changed();
            }
        }
    }

    /** Stops the Sandbox, whoever else uses it. Its files stay. */
    public void stop(IProgressMonitor monitor) throws CoreException {
        Optional<ProcessHandle> process = process();
        process.ifPresent(ProcessHandle::destroy);
        release();
        if (process.isPresent()) {
            Tasks.await(
                    process.get().onExit().completeOnTimeout(process.get(), STOP_SECONDS, TimeUnit.SECONDS), monitor);
            process.get().destroyForcibly();
        }
        Targets.changed();
    }

    /** Gives up this process's use, and waits for the Sandbox's end where that was the last use. */
    public void leave(IProgressMonitor monitor) throws CoreException {
        Optional<ProcessHandle> process = lease == null ? Optional.empty() : process();
        release();
        if (process.isPresent()) {
            pause(monitor);
            pause(monitor);
            if (process().isEmpty()) {
                Tasks.await(process.get().onExit(), monitor);
            }
        }
    }

    private void launch(SubMonitor progress) throws CoreException, IOException {
        List<Path> jars = HadoopLibraries.daemons(version, progress.split(1));
        progress.setTaskName(Messages.text("sandbox.starting"));
        progress.subTask("");
        Path log = folder().logFolder().resolve("start.log");
        ProcessBuilder builder = command(jars, log);
        Process own = builder.start();
        while (process().isEmpty()) {
            pause(progress);
            if (!own.isAlive()) {
                if (own.exitValue() != SandboxFolder.EXIT_IN_USE) {
                    throw Failures.of("sandbox.failed", RuntimeJars.reasonIn(log), log.getParent());
                }
                // Another one is starting or stopping.
                own = process().isEmpty() ? builder.start() : own;
            }
        }
        process().ifPresent(running -> running.onExit().thenRun(Targets::changed));
    }

    private ProcessBuilder command(List<Path> jars, Path log) throws CoreException, IOException {
        // The daemons look for their web pages, which Maven's jars lack, on the class path.
        Path pages = folder().root.resolve("pages");
        for (String daemon : List.of("hdfs", "datanode", "static")) {
            Files.createDirectories(pages.resolve("webapps").resolve(daemon));
        }
        Files.createDirectories(log.getParent());
        ProcessBuilder builder = RuntimeJars.service(
                "sandbox", Stream.concat(jars.stream(), Stream.of(pages)).toList(), log);
        builder.command()
                .addAll(List.of(
                        "-Xmx1g",
                        "-Djava.net.preferIPv4Stack=true",
                        "--add-opens=java.base/java.lang=ALL-UNNAMED",
                        "-Dyarn.log.dir=" + log.getParent(),
                        "org.howdah.sandbox.SandboxMain",
                        folder().root.toString(),
                        RuntimeJars.agent().toString(),
                        ClassPathJar.of(jars).toString()));
        return builder.directory(folder().root.toFile());
    }

    private void takeLease(IProgressMonitor monitor) throws IOException {
        if (lease == null) {
            Files.createDirectories(folder().root);
            if (!Platform.OS.isWindows()) {
                Files.setPosixFilePermissions(folder().root, PosixFilePermissions.fromString("rwx------"));
            }
            FileChannel channel = FileChannel.open(
                    folder().usersLock(), StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
            lease = channel;
            Howdah.closeOnStop(releaser);
            while (channel.tryLock(0, Long.MAX_VALUE, true) == null) {
                pause(monitor);
            }
        }
    }

    private void release() {
        Bridges.close(new SandboxTarget(this));
        try (FileChannel held = lease) {
            lease = null;
        } catch (IOException e) {
            ILog.get().log(Failures.disk(e).getStatus());
        }
    }

    private void pause(IProgressMonitor monitor) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
        if (monitor.isCanceled()) {
            throw new OperationCanceledException();
        }
    }
}
