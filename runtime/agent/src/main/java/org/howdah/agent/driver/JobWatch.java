package org.howdah.agent.driver;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobStatus;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapreduce.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.client.JobFacts;
import org.howdah.agent.patch.Original;
import org.howdah.agent.patch.PrivateFields;
import org.howdah.protocol.Daemons;

/** Follows the program's jobs. Its own polls tell of a job's end first, so that the IDE knows before it goes on. */
public final class JobWatch {
    private static final Map<String, WatchedJob> JOBS = new ConcurrentHashMap<>();

    private JobWatch() {}

    static void add(String id, WatchedJob job) {
        JOBS.put(id, job);
        Daemons.named("Howdah job watch").newThread(job::follow).start();
    }

    /** Hadoop then prints the job's failures, and its end is reported after Hadoop's list of counters. */
    public static @Nullable Object monitor(Original call) throws Throwable {
        WatchedJob job = JOBS.get(String.valueOf(
                call.self() instanceof JobClient
                        ? ((RunningJob) call.argument(1)).getID()
                        : ((Job) call.self()).getJobID()));
        if (job == null || job.isPrinted()) {
            return call.proceed();
        }
        job.printing(true);
        try {
            return call.proceed();
        } finally {
            job.printing(false);
            job.look();
        }
    }

    public static @Nullable Object afterPoll(@Nullable Object result, Object polled, Object[] arguments)
            throws ReflectiveOperationException {
        // Each getter would poll again.
        Object status = PrivateFields.read(polled, "status");
        if (status instanceof JobStatus
                && JobFacts.stateOf(((JobStatus) status).getRunState()).isOver()) {
            // A program may also poll jobs that are not its own.
            Optional.ofNullable(JOBS.get(((JobStatus) status).getJobID().toString()))
                    .ifPresent(WatchedJob::look);
        }
        return result;
    }

    /** The local runner changes a status in place, so a program may see the end between polls. */
    static void beforeExit() {
        JOBS.values().stream().filter(WatchedJob::isLocal).forEach(WatchedJob::look);
    }

    static void forget() {
        JOBS.clear();
    }
}
