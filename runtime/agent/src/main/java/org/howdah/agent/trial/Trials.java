package org.howdah.agent.trial;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.driver.Split;
import org.howdah.agent.overlay.Changes;
import org.howdah.agent.overlay.Overlay;
import org.howdah.agent.preview.JobPreview;
import org.howdah.agent.preview.Sample;
import org.howdah.agent.replay.Replay;
import org.howdah.protocol.JobInfo;
import org.howdah.protocol.Program;
import org.howdah.protocol.Trial;
import org.howdah.protocol.Verdict;

/** This JVM's trial, where it has one. */
public final class Trials {
    private static final Map<String, JobObserver> JOBS = new ConcurrentHashMap<>();
    private static final AtomicInteger COUNT = new AtomicInteger();

    private static @Nullable Trial trial;
    private static @Nullable Changes changes;

    private Trials() {}

    public static void install(Program program, UnaryOperator<URI> realPlace) throws IOException {
        Trial wanted = program.trial;
        trial = wanted;
        if (wanted != null) {
            File scratch = new File(program.scratchFolder);
            JOBS.clear();
            COUNT.set(0);
            changes = new Changes(scratch, realPlace);
            Effects.install(scratch, wanted.allowed);
        }
    }

    public static boolean isOn() {
        return trial != null;
    }

    public static FileSystem overlay(FileSystem real) throws IOException {
        return isOn() ? Overlay.over(real, changes()) : real;
    }

    public static void undoChanges() {
        changes().clear();
    }

    public static void follow(Verdict verdict) {
        verdict.standIns.forEach((uri, file) -> changes().standIn(URI.create(uri), file));
    }

    /** A job's splits are known. */
    public static void submitting(Configuration conf, List<Split> splits) throws IOException {
        Trial current = trial;
        if (current != null) {
            JobConf job = new JobConf(conf);
            String id = new Path(job.get(MRJobConfig.MAPREDUCE_JOB_DIR)).getName();
            JOBS.put(
                    id,
                    current.replay == null
                            ? new JobPreview(
                                    job,
                                    COUNT.incrementAndGet(),
                                    new Sample(splits, current.records, changes()),
                                    current)
                            : Replay.observe(job, splits));
        }
    }

    /** The program has not seen the job's end yet, so its output is still there. */
    public static void ended(JobInfo job) throws IOException {
        JobObserver observer = JOBS.remove(job.id);
        if (observer != null) {
            observer.ended(job.state);
        }
    }

    static JobObserver observerOf(Object jobId) {
        return Objects.requireNonNull(JOBS.get(jobId.toString()));
    }

    private static Changes changes() {
        return Objects.requireNonNull(changes);
    }
}
