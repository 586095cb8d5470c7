package org.howdah.agent.driver;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.mapred.JobStatus;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.patch.Original;
import org.howdah.protocol.JobState;

/** Tells the IDE when a job ends. It looks at what the program's own polls bring, so it costs the cluster nothing. */
public final class JobWatch {
    private static final Map<String, JobStatus> RUNNING = new HashMap<>();
    private static final Set<String> REPORTED = new HashSet<>();

    private static final ThreadLocal<Boolean> PRINTING = ThreadLocal.withInitial(() -> false);

    private JobWatch() {}

    /** The job's end is reported after Hadoop's list of counters, so that it is the console's last word. */
    public static @Nullable Object monitor(Original call) throws Throwable {
        PRINTING.set(true);
        try {
            return call.proceed();
        } finally {
            PRINTING.remove();
            reportEnded();
        }
    }

    public static synchronized @Nullable Object afterPoll(@Nullable Object result, Object job, Object[] arguments)
            throws ReflectiveOperationException {
        Object status = statusOf(job, job.getClass());
        if (status instanceof JobStatus) {
            String id = ((JobStatus) status).getJobID().toString();
            if (!REPORTED.contains(id)) {
                RUNNING.put(id, (JobStatus) status);
            }
        }
        if (!PRINTING.get()) {
            reportEnded();
        }
        return result;
    }

    /** Also called at exit: the local runner changes a status in place, so a program may see the end between polls. */
    static synchronized void reportEnded() {
        for (String id : new ArrayList<>(RUNNING.keySet())) {
            int state = RUNNING.get(id).getRunState();
            if (state != JobStatus.RUNNING && state != JobStatus.PREP) {
                RUNNING.remove(id);
                REPORTED.add(id);
                Ide.ask(Ide.host().ended(id, JobState.valueOf(JobStatus.getJobRunState(state))));
            }
        }
    }

    /** Each getter would poll again. */
    private static @Nullable Object statusOf(Object job, Class<?> type) throws ReflectiveOperationException {
        if (!type.getName().startsWith("org.apache.hadoop.mapred")) {
            return statusOf(job, type.getSuperclass());
        }
        Field field = type.getDeclaredField("status");
        field.setAccessible(true);
        return field.get(job);
    }
}
