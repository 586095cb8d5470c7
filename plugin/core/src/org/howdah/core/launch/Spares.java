package org.howdah.core.launch;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.howdah.core.Howdah;
import org.howdah.core.Messages;
import org.howdah.core.Tasks;
import org.howdah.core.run.DriverLink;

/** Keeps a warmed-up driver waiting for the next run, and another for the next preview. Each serves once. */
public final class Spares {
    private static final long DELAY_MILLIS = 1000;

    private static final long IDLE_MINUTES = 10;
    private static final Object FAMILY = new Object();

    /** By whether it is a trial's. */
    private static final Map<Boolean, Spare> WAITING = new ConcurrentHashMap<>();

    static {
        // Windows cannot delete a folder in which a process waits.
        ResourcesPlugin.getWorkspace()
                .addResourceChangeListener(
                        event -> endAll(), IResourceChangeEvent.PRE_CLOSE | IResourceChangeEvent.PRE_DELETE);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(event -> clearWay(), IResourceChangeEvent.POST_CHANGE);
    }

    /** A driver that no run has yet. */
    record Spare(DriverCommand command, DriverProcess process, DriverLink link) {
        void end() {
            if (WAITING.remove(command.trial(), this)) {
                process.kill();
                Tasks.schedule(Messages.text("run.finishing"), monitor -> {
                    Tasks.await(process.ended(), monitor);
                    link.close();
                });
            }
        }
    }

    private Spares() {}

    public static List<ProcessHandle> processes() {
        return WAITING.values().stream()
                .flatMap(spare -> spare.process.handle().stream())
                .toList();
    }

    public static void endAll() {
        Job.getJobManager().cancel(FAMILY);
        WAITING.values().forEach(Spare::end);
    }

    /** Called at each launch, so that none has to share the processor with a warm-up that it cannot use. */
    static Optional<Spare> take(DriverCommand command, boolean suits) {
        Job.getJobManager().cancel(FAMILY);
        Spare spare = WAITING.get(command.trial());
        if (spare == null) {
            return Optional.empty();
        }
        if (suits
                && spare.command.equals(command)
                && spare.process.handle().filter(ProcessHandle::isAlive).isPresent()
                && WAITING.remove(command.trial(), spare)) {
            return Optional.of(spare);
        }
        spare.end();
        return Optional.empty();
    }

    /** Starts one a little later, when the last run's result is on the screen. */
    static void prepare(DriverCommand command, ILaunchConfiguration configuration) {
        Job job = Tasks.quietJob(
                Messages.text("run.spare"),
                monitor -> {
                    if (!WAITING.containsKey(command.trial())
                            && Files.isDirectory(command.workingFolder())
                            && !Howdah.isStopping()) {
                        start(command, configuration, SubMonitor.convert(monitor));
                    }
                },
                FAMILY);
        job.schedule(DELAY_MILLIS);
        ClearWay.saveIndexSoon();
    }

    private static synchronized void start(
            DriverCommand command, ILaunchConfiguration configuration, IProgressMonitor monitor) throws CoreException {
        HadoopLaunch launch = new HadoopLaunch(configuration, ILaunchManager.RUN_MODE, Optional.empty());
        launch.keepHidden();
        command.launchAttributes().forEach(launch::setAttribute);
        DriverLink link = new DriverLink(command.trial());
        try {
            command.start(launch, link, true, monitor);
        } catch (CoreException reportedByTheNextRun) {
            // That one starts its own driver.
        }
        if (launch.getProcesses().length == 0 || !(launch.getProcesses()[0] instanceof DriverProcess process)) {
            link.close();
            return;
        }
        Spare spare = new Spare(command, process, link);
        Optional.ofNullable(WAITING.get(command.trial())).ifPresent(Spare::end);
        WAITING.put(command.trial(), spare);
        process.ended().thenRun(spare::end);
        // A timer that outlives the spare must not hold its run's console.
        long id = process.handle().map(ProcessHandle::pid).orElse(-1L);
        CompletableFuture.delayedExecutor(IDLE_MINUTES, TimeUnit.MINUTES).execute(() -> endIdle(id));
        if (monitor.isCanceled()) {
            spare.end();
        }
    }

    private static void clearWay() {
        if (!WAITING.isEmpty()) {
            ClearWay.afterChange();
        }
    }

    private static void endIdle(long processId) {
        WAITING.values().stream()
                .filter(spare -> spare.process
                        .handle()
                        .filter(handle -> handle.pid() == processId)
                        .isPresent())
                .forEach(Spare::end);
    }
}
