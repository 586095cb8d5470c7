package org.howdah.core.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.Failures;
import org.howdah.core.Howdah;
import org.howdah.core.Tasks;
import org.howdah.protocol.Bridge;
import org.howdah.protocol.Link;
import org.howdah.protocol.LinkServer;

/** A running bridge. It exits when its link drops. */
public final class BridgeProcess implements AutoCloseable {
    private static final long ANSWER_SECONDS = 60;
    private final String targetName;
    private final BridgeSettings settings;
    private final Process process;
    private final CompletableFuture<Link<Bridge>> link;
    private final BridgeCallbacks callbacks;
    private final AtomicInteger holds = new AtomicInteger();
    private volatile boolean retired;

    /** Keeps the bridge from being ended for another request's sake. */
    public interface Hold extends AutoCloseable {
        @Override
        void close();
    }

    BridgeProcess(String targetName, BridgeSettings settings) throws CoreException {
        this.targetName = targetName;
        this.settings = settings;
        callbacks = new BridgeCallbacks(settings.connection());
        try {
            LinkServer server = new LinkServer();
            Path log = Howdah.workspaceState().resolve("bridge.log");
            ProcessBuilder builder = RuntimeJars.service("bridge", settings.classPath(), log);
            builder.command().add("org.howdah.bridge.BridgeMain");
            RuntimeJars.adapt(builder.environment(), settings.connection());
            builder.environment().put(Link.VARIABLE, server.invitation());
            process = builder.start();
            process.onExit().thenRun(server::close);
            link = Tasks.detach(() -> {
                try {
                    return server.accept(callbacks, Bridge.class);
                } catch (IOException e) {
                    throw Failures.caused(e, "bridge.failed", targetName, RuntimeJars.reasonIn(log));
                }
            });
        } catch (IOException e) {
            throw Failures.disk(e);
        }
        Howdah.closeOnStop(this);
    }

    /** Makes a request that should be quick. A bridge that hangs is ended, once its long work is done. */
    public <T> T call(Function<Bridge, CompletableFuture<T>> request, IProgressMonitor monitor) throws CoreException {
        try {
            return Tasks.await(request.apply(remote(monitor)).orTimeout(ANSWER_SECONDS, TimeUnit.SECONDS), monitor);
        } catch (CoreException e) {
            if (!(e.getCause() instanceof TimeoutException)) {
                throw e;
            }
            retire();
            throw Failures.of("bridge.silent", targetName, ANSWER_SECONDS);
        }
    }

    /** Makes a request that takes as long as its data needs. */
    public <T> T callLong(Function<Bridge, CompletableFuture<T>> request, IProgressMonitor monitor)
            throws CoreException {
        try (Hold held = hold()) {
            return Tasks.await(request.apply(remote(monitor)), monitor);
        }
    }

    /** For requests that run side by side. The caller takes a {@link #hold}. */
    public Bridge remote(IProgressMonitor monitor) throws CoreException {
        // A copy, so that one caller's Cancel does not cancel the start for all.
        return Tasks.await(link.copy(), monitor).remote();
    }

    public Hold hold() {
        holds.incrementAndGet();
        return () -> {
            if (holds.decrementAndGet() == 0 && retired) {
                close();
            }
        };
    }

    public BridgeCallbacks callbacks() {
        return callbacks;
    }

    boolean serves(BridgeSettings wanted) {
        return !retired
                && process.isAlive()
                && !(link.isDone()
                        && !link.isCompletedExceptionally()
                        && link.join().closed().isDone())
                && settings.identity().equals(wanted.identity());
    }

    void retire() {
        retired = true;
        hold().close();
    }

    @Override
    public void close() {
        Howdah.forget(this);
        process.destroyForcibly().onExit().join();
    }
}
