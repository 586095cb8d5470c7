package org.howdah.core.launch;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.IProcessFactory;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.RuntimeProcess;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.howdah.core.Howdah;

/** A driver JVM. Each way to terminate a launch ends up here, which tells the user's Terminate from a crash. */
@NonNullByDefault({})
public final class DriverProcess extends RuntimeProcess {
    static final String FACTORY_ID = Howdah.ID + ".driver";

    private static final Duration GRACE = Duration.ofSeconds(3);
    private static final Duration POLL = Duration.ofMillis(10);

    private DriverProcess(ILaunch launch, Process process, String name, Map<String, String> attributes) {
        super(launch, process, name, attributes);
    }

    @Override
    public void setAttribute(String key, String value) {
        // Eclipse would show it in the process's properties, and it may hold a password.
        if (!key.equals(DebugPlugin.ATTR_ENVIRONMENT)) {
            super.setAttribute(key, value);
        }
    }

    @Override
    public void terminate() throws DebugException {
        HadoopLaunch launch = (HadoopLaunch) getLaunch();
        launch.terminating();
        if (isTerminated()) {
            // The debugger ends the JVM first, and Ctrl-C reaches it directly.
            launch.driverEnded();
        }
        askToEnd();
        super.terminate();
    }

    /** Completes when the JVM has ended and all its output has been read. */
    public CompletableFuture<Void> ended() {
        // The launch holds it, since the superclass publishes this process before its fields are set.
        return ((HadoopLaunch) getLaunch()).ended.copy();
    }

    public Optional<ProcessHandle> handle() {
        return Optional.ofNullable(getSystemProcess()).map(Process::toHandle);
    }

    /** For a spare, which has nothing to lose. */
    void kill() {
        handle().ifPresent(ProcessHandle::destroyForcibly);
    }

    /** Gives a spare to the launch that has come for it. */
    void join(ILaunch launch) {
        getLaunch().removeProcess(this);
        setLaunch(launch);
        setAttribute(DebugPlugin.ATTR_LAUNCH_TIMESTAMP, launch.getAttribute(DebugPlugin.ATTR_LAUNCH_TIMESTAMP));
        launch.addProcess(this);
    }

    /** Eclipse's own way closes the process's streams first, which loses its last output and logs an error. */
    private void askToEnd() {
        Process process = getSystemProcess();
        if (process != null) {
            Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .toList()
                    .forEach(ProcessHandle::destroy);
            long deadline = System.nanoTime() + GRACE.toNanos();
            while (!isTerminated() && System.nanoTime() < deadline) {
                LockSupport.parkNanos(POLL.toNanos());
            }
        }
    }

    @Override
    protected void terminated() {
        ((HadoopLaunch) getLaunch()).driverEnded();
        super.terminated();
        ((HadoopLaunch) getLaunch()).ended.complete(null);
    }

    /** Named in each launch configuration. */
    public static final class Factory implements IProcessFactory {
        @Override
        public IProcess newProcess(ILaunch launch, Process process, String label, Map<String, String> attributes) {
            return new DriverProcess(launch, process, label, attributes);
        }
    }
}
