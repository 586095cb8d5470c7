package org.howdah.agent.driver;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapreduce.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.client.JobFacts;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.agent.patch.Original;
import org.howdah.agent.trial.Trials;
import org.howdah.agent.tuning.JobFiles;
import org.howdah.agent.tuning.LibraryCache;
import org.howdah.agent.tuning.SharedJvm;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.Verdict;

/** Stands between a program and Hadoop's submission of each of its jobs, in either API. */
public final class Submission {
    private static final ThreadLocal<JobPlan> SUBMITTING = new ThreadLocal<>();

    private static final ThreadLocal<List<Split>> SPLITS = ThreadLocal.withInitial(ArrayList::new);

    private Submission() {}

    /** Since Hadoop 2, each submission comes through here. */
    public static @Nullable Object submitJob(Original call) throws Throwable {
        return submit((JobConf) ((Job) call.argument(0)).getConfiguration(), call);
    }

    /** In Hadoop 1, each submission comes through here. */
    public static @Nullable Object submitJobConf(Original call) throws Throwable {
        return HadoopLine.IS_1 ? submit((JobConf) call.argument(0), call) : call.proceed();
    }

    /** The splits come in the order of their map tasks. The two APIs swap the first arguments. */
    public static @Nullable Object writeSplits(Original call) throws Throwable {
        boolean newApi = call.argument(0) instanceof Configuration;
        List<Split> splits = new ArrayList<>();
        for (Object split : (Object[]) call.argument(newApi ? 1 : 0)) {
            splits.add(new Split(split));
        }
        SPLITS.set(splits);
        Trials.submitting((Configuration) call.argument(newApi ? 0 : 2), splits);
        return call.proceed();
    }

    /** The last moment at which the job can change. */
    public static @Nullable Object writeConf(Original call) throws Throwable {
        long inputBytes = SPLITS.get().stream().mapToLong(split -> split.length).sum();
        if (Tuning.isOn()) {
            SmallJobs.tune((JobConf) call.argument(0), inputBytes);
        }
        JobConf conf = new JobConf((JobConf) call.argument(0));
        if (Tuning.isOn()) {
            SharedJvm.tune(conf, SPLITS.get().size(), inputBytes);
        }
        SPLITS.remove();
        RunSettings.removeClientSettings(conf);
        // A client notes its own RPC classes here, and a newer cluster's tasks would fail on them.
        conf.getValByRegex("^rpc\\.engine\\.org\\.apache\\.hadoop\\.(hdfs|yarn|mapreduce|ipc)\\.")
                .keySet()
                .forEach(conf::unset);
        call.replaceArgument(0, conf);
        Optional.ofNullable(SUBMITTING.get()).ifPresent(plan -> plan.configuration = JobFacts.settings(conf));
        JobFiles.begin(conf);
        return call.proceed();
    }

    /** Nothing of the job has been uploaded yet. */
    public static @Nullable Object afterNewId(Object application, Object client, Object[] arguments) {
        JobPlan plan = SUBMITTING.get();
        if (plan != null) {
            YarnCapacity.requireFit(application, plan);
        }
        return application;
    }

    /** The IDE learns the id before the cluster does, so that Terminate cannot miss a job. */
    public static void beforeStart(Object runner, Object[] arguments) {
        JobPlan plan = SUBMITTING.get();
        if (plan != null) {
            SUBMITTING.remove();
            Ide.require(Ide.host().starting(plan, arguments[0].toString()));
        }
    }

    private static @Nullable Object submit(JobConf conf, Original call) throws Throwable {
        if (conf.getJobName().isEmpty()) {
            // Hadoop would name it after the jar, whose name tells the user nothing.
            conf.setJobName(Ide.mainClass());
        }
        SpacesInPaths.beforeSubmission(conf);
        JobPlan plan = JobPlans.read(conf);
        Verdict verdict = Ide.require(Ide.host().submitting(plan));
        Optional.ofNullable(verdict.jobJar).ifPresent(conf::setJar);
        if (!HadoopLine.IS_1) {
            LibraryCache.attach(verdict.libraries, conf);
        }
        if (plan.cluster != null) {
            HdpVersion.resolve(conf);
            WrittenAddresses.map().rewrite(conf);
            WrittenAddresses.map().ship(conf);
        }
        if (HadoopLine.IS_1) {
            plan.configuration = JobFacts.settings(conf);
        }
        SUBMITTING.set(plan);
        try {
            Object submitted = proceedPastOldOutput(plan, call);
            if (submitted instanceof RunningJob) {
                String id = ((RunningJob) submitted).getID().toString();
                // A JobTracker is reached through a proxy, which has no method to hook.
                beforeStart(submitted, new Object[] {id});
                JobWatch.add(id, new WatchedJob(submitted, conf));
            } else {
                Job job = (Job) call.argument(0);
                JobWatch.add(job.getJobID().toString(), new WatchedJob(job, conf));
            }
            return submitted;
        } catch (IOException | RuntimeException | LinkageError failure) {
            // Many programs catch it.
            Ide.crashed(failure);
            throw failure;
        } finally {
            SUBMITTING.remove();
            JobFiles.end();
        }
    }

    /** Only the job's own OutputFormat knows whether it minds an existing folder, so it is asked first. */
    private static @Nullable Object proceedPastOldOutput(JobPlan plan, Original call) throws Throwable {
        try {
            return call.proceed();
        } catch (IOException e) {
            // By name: Hadoop has two such classes, and 1.x lacks one of them.
            if (plan.output == null || !e.getClass().getSimpleName().equals("FileAlreadyExistsException")) {
                throw e;
            }
            Ide.require(Ide.host().outputExists(plan));
            return call.proceed();
        }
    }
}
