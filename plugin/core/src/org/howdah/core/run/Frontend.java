package org.howdah.core.run;

import org.eclipse.core.runtime.ICoreRunnable;
import org.howdah.core.cluster.Target;
import org.howdah.core.files.Location;
import org.howdah.core.jobs.JobEntry;
import org.howdah.protocol.Attempt;

/** Whoever started a run: the workbench or the command line. Called off the UI thread. */
public interface Frontend {
    /** Whether the user agrees. */
    boolean ask(Question question);

    /** What to tell a user whose run stops on this question. */
    String refusal(Question question);

    /** A job has ended, and this is its output folder. */
    void showOutput(Target target, Location output);

    /** Tells of something that happened after the program's end. */
    void note(String text);

    /** The words by which the user takes up a fix, on a new line of the console. */
    String offer(Fix fix);

    /** As {@link #offer}, for an action that does not run the launch again. Empty where there is nothing to click. */
    default String link(String label, ICoreRunnable action) {
        return "";
    }

    /** The words by which the user replays a failed attempt; empty where there is no debugger. */
    default String offerReplay(JobEntry job, Attempt attempt) {
        return "";
    }

    /** Whether the user has said beforehand that a certain fault shall not stop the job. */
    default boolean runsAnyway() {
        return false;
    }
}
