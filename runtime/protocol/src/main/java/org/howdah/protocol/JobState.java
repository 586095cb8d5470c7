package org.howdah.protocol;

/** How a job ended. */
public enum JobState {
    SUCCEEDED,
    FAILED,
    KILLED
}
