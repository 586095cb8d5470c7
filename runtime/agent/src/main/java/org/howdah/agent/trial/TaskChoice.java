package org.howdah.agent.trial;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.split.JobSplit.TaskSplitMetaInfo;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.patch.Original;
import org.howdah.agent.patch.PrivateFields;

/** Lets the local runner run only some of a job's tasks. */
public final class TaskChoice {
    private TaskChoice() {}

    /** Each runnable copies the configuration, so those that are left out are never made. */
    public static Object maps(Original call) throws Throwable {
        TaskSplitMetaInfo[] splits = (TaskSplitMetaInfo[]) call.argument(0);
        List<Integer> chosen = Trials.observerOf(call.argument(1)).maps();
        call.replaceArgument(0, chosen.stream().map(number -> splits[number]).toArray(TaskSplitMetaInfo[]::new));
        List<?> runnables = (List<?>) Objects.requireNonNull(call.proceed());
        for (int i = 0; i < chosen.size(); i++) {
            PrivateFields.write(runnables.get(i), "taskId", chosen.get(i));
        }
        return runnables;
    }

    public static @Nullable Object runMap(Original call) throws Throwable {
        JobObserver job = Trials.observerOf(PrivateFields.read(call.self(), "jobId"));
        OptionalInt number = job.startMap((Integer) PrivateFields.read(call.self(), "taskId"));
        if (number.isPresent()) {
            PrivateFields.write(call.self(), "taskId", number.getAsInt());
            call.proceed();
        }
        return null;
    }

    public static Object reducers(Object runnables, Object job, Object[] arguments) {
        List<?> all = (List<?>) runnables;
        return IntStream.range(0, all.size())
                .filter(Trials.observerOf(arguments[0])::runsReducer)
                .mapToObj(all::get)
                .collect(Collectors.toList());
    }
}
