package org.howdah.core.run;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.FileUtils;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.core.Failures;
import org.howdah.core.Howdah;
import org.howdah.core.Scratch;
import org.howdah.core.Tasks;
import org.howdah.core.files.LocalDisk;
import org.howdah.core.files.Location;
import org.howdah.core.trial.TrialPlan;
import org.howdah.protocol.Driver;
import org.howdah.protocol.IdeServices;
import org.howdah.protocol.Link;
import org.howdah.protocol.LinkServer;
import org.howdah.protocol.Program;
import org.howdah.protocol.ProgramHost;
import org.howdah.protocol.SpareHost;
import org.howdah.protocol.Trial;
import org.howdah.protocol.Verdict;

/** The IDE's end of one driver JVM: its link and its scratch folder. The JVM may be there before its run is. */
public final class DriverLink implements AutoCloseable {
    /** What the last run on a cluster loaded, which the next spare loads in advance. */
    private static volatile List<String> lastLoaded = List.of();

    private final Path scratch;
    private final LinkServer server;
    private final CompletableFuture<Link<Driver>> link;
    private final CompletableFuture<ProgramHost> attached = new CompletableFuture<>();
    private final boolean trial;
    private volatile boolean warming = true;

    /** Waits for a driver to dial. */
    public DriverLink(boolean trial) throws CoreException {
        this.trial = trial;
        try {
            scratch = Scratch.create("run");
            Files.createDirectory(temporaryFolder());
            server = new LinkServer();
        } catch (IOException e) {
            throw Failures.disk(e);
        }
        Object services = Proxy.newProxyInstance(
                IdeServices.class.getClassLoader(),
                new Class<?>[] {IdeServices.class},
                (self, method, arguments) -> answer(method, arguments));
        link = Tasks.detach(() -> server.accept(services, Driver.class));
        Howdah.closeOnStop(this);
    }

    /** For the driver's environment. */
    public String invitation() {
        return server.invitation();
    }

    public Path temporaryFolder() {
        return scratch.resolve("tmp");
    }

    /** Drops the link, which ends the driver and leaves its jobs on a cluster running. */
    @Override
    public void close() throws CoreException {
        Howdah.forget(this);
        server.close();
        link.thenAccept(Link::close);
        removeCacheLinks();
        new LocalDisk().delete(Location.of(scratch));
    }

    Path scratch() {
        return scratch;
    }

    void attach(ProgramHost run) {
        attached.complete(run);
    }

    private @Nullable Object answer(Method method, @Nullable Object[] arguments) throws ReflectiveOperationException {
        if (method.getDeclaringClass() == Object.class) {
            return method.invoke(this, arguments);
        }
        if (method.getDeclaringClass() == SpareHost.class) {
            return method.invoke(new Waiting(), arguments);
        }
        if (method.getName().equals("program")) {
            warming = false;
            return attached.thenCompose(ProgramHost::program);
        }
        // The warm-up's jobs ask what any job asks.
        return warming ? CompletableFuture.completedFuture(new Verdict()) : method.invoke(attached.join(), arguments);
    }

    /** A driver that was killed could not. */
    private void removeCacheLinks() throws CoreException {
        Path links = scratch.resolve(Program.LINKS_FILE);
        try {
            for (String each : Files.exists(links) ? Files.readAllLines(links) : List.<String>of()) {
                FileUtils.deleteQuietly(new File(each));
            }
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }

    private final class Waiting implements SpareHost {
        @Override
        public CompletableFuture<Program> warmUp() {
            Program blank = new Program();
            blank.connection.local = true;
            blank.connection.localRunner = true;
            blank.scratchFolder = scratch.toString();
            blank.classPath = lastLoaded;
            if (trial) {
                Trial sample = new Trial();
                sample.records = TrialPlan.USUAL_RECORDS;
                blank.trial = sample;
            }
            return CompletableFuture.completedFuture(blank);
        }

        @Override
        public CompletableFuture<Void> wanted() {
            return attached.thenRun(() -> {});
        }

        @Override
        public void loaded(List<String> classNames) {
            lastLoaded = classNames;
        }
    }
}
