package org.howdah.agent.client;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobStatus;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapred.TaskCompletionEvent;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.protocol.Counter;
import org.howdah.protocol.JobInfo;
import org.howdah.protocol.JobState;

/** Reads a job's state through the mapred API, which each version of Hadoop has. */
public final class JobFacts {
    private JobFacts() {}

    public static JobInfo read(RunningJob job) throws IOException {
        JobInfo info = new JobInfo(job.getID().toString());
        info.state = stateOf(job.getJobState());
        info.name = job.getJobName();
        info.mapProgress = job.mapProgress();
        info.reduceProgress = job.reduceProgress();
        info.page = pageOf(job.getTrackingURL());
        info.counters = counters(job.getCounters());
        if (info.state == JobState.FAILED) {
            info.diagnostics = Objects.toString(job.getFailureInfo(), "").replaceFirst("^NA$", "");
        }
        return info;
    }

    /** Empty before YARN has started the job. */
    public static String pageOf(@Nullable String address) {
        // A history server leaves out the scheme.
        return address == null || !address.matches("(https?://)?[\\w.-]+:\\d+/.*|https?://.*")
                ? ""
                : address.contains("://") ? address : "http://" + address;
    }

    public static JobState stateOf(int runState) {
        return runState == JobStatus.PREP ? JobState.WAITING : JobState.valueOf(JobStatus.getJobRunState(runState));
    }

    public static List<TaskCompletionEvent> events(RunningJob job, int first) throws IOException {
        List<TaskCompletionEvent> events = new ArrayList<>();
        while (Collections.addAll(events, job.getTaskCompletionEvents(first + events.size()))) {
            // They come ten at a time.
        }
        return events;
    }

    public static String diagnostics(RunningJob job, TaskAttemptID attempt) throws IOException {
        String[] lines = job.getTaskDiagnostics(attempt);
        return lines == null ? "" : String.join("\n", lines).trim();
    }

    /** Negative where they are not known. */
    public static long inputRecords(@Nullable Counters counters) {
        return counters(counters).stream()
                .filter(counter -> counter.key.matches(".*(Task\\$?Counter):(MAP|REDUCE)_INPUT_RECORDS"))
                .mapToLong(counter -> counter.value)
                .max()
                .orElse(-1);
    }

    private static List<Counter> counters(@Nullable Counters counters) {
        List<Counter> all = new ArrayList<>();
        if (counters != null) {
            for (Counters.Group group : counters) {
                for (Counters.Counter counter : group) {
                    all.add(new Counter(
                            group.getName() + ":" + counter.getName(),
                            group.getDisplayName().trim(),
                            counter.getDisplayName(),
                            counter.getCounter()));
                }
            }
        }
        return all;
    }
}
