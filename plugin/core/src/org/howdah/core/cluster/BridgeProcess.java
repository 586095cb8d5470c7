package org.howdah.core.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.Failures;
import org.howdah.core.Howdah;
import org.howdah.core.Tasks;
import org.howdah.protocol.Bridge;
import org.howdah.protocol.BridgeHost;
import org.howdah.protocol.Link;
import org.howdah.protocol.LinkServer;

/** A running bridge. It exits when its link drops. */
public final class BridgeProcess implements AutoCloseable {
    private static final long ANSWER_SECONDS = 60;

    private final String targetName;
    private final List<Object> settings;
    private final Process process;
    private final CompletableFuture<Link<Bridge>> link;
    private final Map<String, IntConsumer> uploads = new ConcurrentHashMap<>();

    BridgeProcess(String targetName, List<Object> settings, List<Path> classPath) throws CoreException {
        this.targetName = targetName;
        this.settings = settings;
        try {
            LinkServer server = new LinkServer();
            Path log = Howdah.workspaceState().resolve("bridge.log");
            ProcessBuilder builder = RuntimeJars.service("bridge", classPath, log);
            builder.command().add("org.howdah.bridge.BridgeMain");
            builder.environment().put(Link.VARIABLE, server.invitation());
            process = builder.start();
            process.onExit().thenRun(server::close);
            link = Tasks.detach(() -> {
                try {
                    return server.accept(new Host(), Bridge.class);
                } catch (IOException e) {
                    throw Failures.caused(e, "bridge.failed", targetName, RuntimeJars.reasonIn(log));
                }
            });
        } catch (IOException e) {
            throw Failures.disk(e);
        }
        Howdah.closeOnStop(this);
    }

    /** Makes a request that should be quick. A bridge that hangs is ended, unless it is uploading. */
    public <T> T call(Function<Bridge, CompletableFuture<T>> request, IProgressMonitor monitor) throws CoreException {
        try {
            return Tasks.await(request.apply(bridge(monitor)).orTimeout(ANSWER_SECONDS, TimeUnit.SECONDS), monitor);
        } catch (CoreException e) {
            if (!(e.getCause() instanceof TimeoutException)) {
                throw e;
            }
            if (uploads.isEmpty()) {
                close();
            }
            throw Failures.of("bridge.silent", targetName, ANSWER_SECONDS);
        }
    }

    /** Starts to upload one file, and tells of each part's size as it is sent. Cancelling the result stops it. */
    public CompletableFuture<Void> upload(
            String user, Path file, String uri, IntConsumer progress, IProgressMonitor monitor) throws CoreException {
        Bridge bridge = bridge(monitor);
        uploads.put(uri, progress);
        CompletableFuture<Void> upload = bridge.upload(user, file.toString(), uri);
        upload.whenComplete((done, failure) -> uploads.remove(uri));
        return upload;
    }

    boolean serves(List<Object> wanted) {
        return process.isAlive() && settings.equals(wanted);
    }

    @Override
    public void close() {
        Howdah.forget(this);
        process.destroyForcibly().onExit().join();
    }

    private Bridge bridge(IProgressMonitor monitor) throws CoreException {
        // A copy, so that one caller's Cancel does not cancel the start for all.
        return Tasks.await(link.copy(), monitor).remote();
    }

    private final class Host implements BridgeHost {
        @Override
        public void uploaded(String uri, int bytes) {
            uploads.getOrDefault(uri, ignored -> {}).accept(bytes);
        }
    }
}
