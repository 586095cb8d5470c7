package org.howdah.agent.driver;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.util.StringUtils;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.client.JobFacts;
import org.howdah.agent.patch.Original;
import org.howdah.protocol.Attempt;
import org.howdah.protocol.JobState;

/** The local runner keeps no record of its tasks, and logs a failure only when all others have run. */
public final class LocalTasks {
    private static final Set<Throwable> PRINTED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private static volatile String lastFailure = "";

    private LocalTasks() {}

    /** The trace of the task that failed last; empty where none has. */
    public static String lastFailure() {
        return lastFailure;
    }

    public static @Nullable Object run(Original call) throws Throwable {
        Task task = (Task) call.self();
        Attempt attempt = new Attempt(task.getTaskID().toString());
        String jobId = task.getJobID().toString();
        attempt.started = System.currentTimeMillis();
        Ide.host().attempt(jobId, attempt);
        try {
            call.proceed();
            attempt.state = JobState.SUCCEEDED;
            return null;
        } catch (Throwable failure) {
            attempt.state = JobState.FAILED;
            attempt.diagnostics = StringUtils.stringifyException(failure)
                    .replaceAll("\tat (org\\.howdah\\.agent|.*reflect\\.).*\\R", "");
            PRINTED.add(failure);
            lastFailure = attempt.diagnostics;
            Ide.failure(attempt.id, attempt.diagnostics);
            throw failure;
        } finally {
            Method counters = Task.class.getDeclaredMethod("getCounters");
            counters.setAccessible(true);
            attempt.records = JobFacts.inputRecords((Counters) counters.invoke(task));
            attempt.finished = System.currentTimeMillis();
            Ide.host().attempt(jobId, attempt);
        }
    }

    /** The local runner only logs why it could not make or finish the output folder. */
    public static @Nullable Object commit(Original call) throws Throwable {
        try {
            return call.proceed();
        } catch (IOException failure) {
            Ide.crashed(failure);
            throw failure;
        }
    }

    static boolean wasPrinted(@Nullable Throwable failure) {
        return failure != null && (PRINTED.contains(failure) || PRINTED.contains(failure.getCause()));
    }
}
