package org.howdah.agent.driver;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapred.TaskCompletionEvent;
import org.apache.hadoop.mapreduce.Job;
import org.howdah.agent.client.JobFacts;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.agent.trial.Trials;
import org.howdah.protocol.JobInfo;
import org.howdah.protocol.JobState;
import org.howdah.protocol.Waiting;

/** Tells the IDE of one job's progress and end, and the console of its failed attempts. */
final class WatchedJob {
    private static final long POLL_MILLIS = 500;
    private static final int POLLS_OF_PATIENCE = 8;

    private final RunningJob job;
    /** The program's own handle. Its polls hold this lock when they report here, so no other may be taken first. */
    private final Object handle;

    private final JobConf conf;
    private final boolean local;
    private volatile boolean waiting = !HadoopLine.IS_1;
    private volatile boolean printing;
    private volatile boolean over;
    private boolean everPrinted;
    private boolean looking;
    private int events;
    private String lastFailure = "";

    WatchedJob(Object handle, JobConf conf) throws ReflectiveOperationException {
        this.handle = handle;
        this.conf = conf;
        local = HadoopLine.isLocalRunner(conf);
        if (handle instanceof RunningJob) {
            job = (RunningJob) handle;
        } else {
            Constructor<?> wrapper = Class.forName("org.apache.hadoop.mapred.JobClient$NetworkedJob")
                    .getConstructor(Job.class);
            wrapper.setAccessible(true);
            job = (RunningJob) wrapper.newInstance(handle);
        }
    }

    boolean isLocal() {
        return local;
    }

    boolean isPrinted() {
        return printing;
    }

    void printing(boolean now) {
        synchronized (handle) {
            printing = now;
            everPrinted = true;
        }
    }

    void follow() {
        for (long polls = 1; !over; polls++) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
            if (waiting && !local && polls % POLLS_OF_PATIENCE == 0) {
                explainWait();
            }
            look();
        }
    }

    private void explainWait() {
        try {
            Waiting facts = YarnCapacity.whyWaiting(conf, job.getID().toString());
            if (facts != null) {
                waiting = false;
                Ide.ask(Ide.host().waiting(facts));
            }
        } catch (IOException notNow) {
            // The next turn asks again.
        }
    }

    void look() {
        synchronized (handle) {
            if (over || looking) {
                return;
            }
            looking = true;
            try {
                report();
            } catch (IOException | IllegalStateException notNow) {
                // The program's own polls meet the same outage, and the next look may not.
            } finally {
                looking = false;
            }
        }
    }

    private void report() throws IOException {
        JobInfo info = JobFacts.read(job);
        waiting &= info.state == JobState.WAITING;
        if (info.state.isOver() && printing) {
            return;
        }
        readFailures();
        if (info.state.isOver()) {
            over = true;
            Trials.ended(info);
            info.diagnostics = (info.diagnostics + "\n" + lastFailure).trim();
            Ide.ask(Ide.host().ended(info));
        } else {
            Ide.host().progress(info);
        }
    }

    private void readFailures() throws IOException {
        for (TaskCompletionEvent event : JobFacts.events(job, events)) {
            events++;
            if (event.getTaskStatus().name().matches("FAILED|TIPFAILED")) {
                String diagnostics = JobFacts.diagnostics(job, event.getTaskAttemptId());
                lastFailure = diagnostics + "\n" + event.getTaskAttemptId();
                if (!everPrinted) {
                    Ide.failure(event.getTaskAttemptId().toString(), diagnostics);
                }
            }
        }
    }
}
