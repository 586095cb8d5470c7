package org.howdah.agent.replay;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.driver.Ide;
import org.howdah.agent.driver.LocalTasks;
import org.howdah.agent.driver.Split;
import org.howdah.agent.driver.Tuning;
import org.howdah.agent.patch.JdkPatch;
import org.howdah.agent.trial.JobObserver;
import org.howdah.agent.trial.Taps;
import org.howdah.agent.trial.Trials;
import org.howdah.protocol.FailedTask;
import org.howdah.protocol.Words;

/** The program of a replay. It runs the task a second time where it fails in another place than it did. */
public final class Replay {
    private static @Nullable FailedTask task;
    private static volatile @Nullable ThrowSite site;
    private static volatile @Nullable TaskReplay last;
    private static volatile boolean stopped;
    private static volatile boolean agreed;
    private static final ThreadLocal<Boolean> LOOKING = ThreadLocal.withInitial(() -> false);
    private static final Set<Class<?>> WATCHED = new HashSet<>();

    private Replay() {}

    /** Each pass gets a new loader, and so fresh static state. Returns the exit status. */
    public static int run(FailedTask failed, Callable<ClassLoader> loaders) throws Exception {
        task = failed;
        String trace = failed.trace;
        for (int pass = 1; ; pass++) {
            Thread.currentThread().setContextClassLoader(loaders.call());
            Trials.undoChanges();
            JobConf conf = ReplaySettings.of(failed);
            watch(trace, conf);
            RunningJob job = new JobClient(conf).submitJob(conf);
            while (!job.isComplete()) {
                Thread.sleep(Tuning.LOCAL_POLL_MILLIS);
            }
            if (job.isSuccessful()) {
                Ide.note(Words.of("replay.passes", failed.attemptId));
                return 0;
            }
            TaskReplay replayed = last;
            trace = LocalTasks.lastFailure();
            if (stopped || replayed == null || trace.isEmpty()) {
                return 1;
            }
            if (pass > 1 || !ThrowSite.of(trace).isPresent()) {
                Ide.ask(Ide.host().failing("", replayed.culprit()));
                return 1;
            }
            Ide.note(Words.of("replay.otherFailure"));
        }
    }

    public static JobObserver observe(JobConf job, List<Split> splits) throws IOException {
        FailedTask failed = Objects.requireNonNull(task);
        JobReplay replay =
                new JobReplay(TaskAttemptID.forName(failed.attemptId).getTaskID(), splits, started -> last = started);
        replay.requireSameInput(failed, job);
        if (!replay.isMap() && !agreed) {
            Ide.require(Ide.host()
                    .rebuilding(
                            splits.size(),
                            splits.stream().mapToLong(split -> split.length).sum()));
            agreed = true;
        }
        return replay;
    }

    /** In mapred the splits depend on a hint, which the job's configuration has lost to their number. */
    public static void beforeOldSplits(Object submitter, Object[] arguments) throws IOException {
        FailedTask failed = task;
        if (failed != null) {
            JobConf job = (JobConf) arguments[0];
            int maps = JobReplay.mapsOf(failed);
            for (int hint : failed.mapHint > 0 ? new int[] {failed.mapHint} : new int[] {2, maps}) {
                job.setNumMapTasks(hint);
                if (job.getInputFormat().getSplits(job, hint).length == maps) {
                    return;
                }
            }
        }
    }

    /** The constructor of the expected exception. The debugger is told only of the one that ends the task. */
    public static void constructing(String method, @Nullable Object self, Object[] arguments) throws IOException {
        ThrowSite expected = site;
        if (expected == null || LOOKING.get() || !Taps.observer().isPresent()) {
            return;
        }
        LOOKING.set(true);
        try {
            if (expected.isHere()) {
                stopped = true;
                Ide.ask(Ide.host()
                        .failing(
                                expected.exception,
                                ((TaskReplay) Taps.observer().get()).culprit()));
            }
        } finally {
            LOOKING.remove();
        }
    }

    private static void watch(String trace, JobConf conf) throws IOException {
        Optional<ThrowSite> expected = ThrowSite.of(trace);
        Class<?> type = expected.isPresent() ? conf.getClassByNameOrNull(expected.get().exception) : null;
        site = type == null ? null : expected.get();
        if (type != null && WATCHED.add(type)) {
            JdkPatch.install(type, "<init>\\(.*", Replay.class, "constructing");
        }
    }
}
