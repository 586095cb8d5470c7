package org.howdah.protocol;

/** How far a job or a task's attempt is. */
public enum JobState {
    WAITING,
    RUNNING,
    SUCCEEDED,
    FAILED,
    KILLED,
    /** The cluster no longer knows it. */
    UNKNOWN;

    public boolean isOver() {
        return this != WAITING && this != RUNNING;
    }
}
