package org.howdah.agent.trial;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import org.apache.hadoop.mapred.JobConf;
import org.howdah.protocol.JobState;

/** Chooses the tasks of a trial's job, and watches them. */
public interface JobObserver {
    /** The splits whose map tasks may run, in order. */
    List<Integer> maps();

    /**
     * Asked just before a split's turn: the number of its task, or empty where that is left out. Where reducers follow,
     * the numbers must have no gap.
     */
    OptionalInt startMap(int split);

    boolean runsReducer(int number);

    TaskObserver task(JobConf conf, int number, boolean isMap);

    void ended(JobState state) throws IOException;
}
