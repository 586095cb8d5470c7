package org.howdah.protocol;

/** One try of a task. A time of 0 is not known. */
public final class Attempt {
    /** Such as attempt_1_0001_m_000002_0. */
    public final String id;

    public JobState state = JobState.RUNNING;
    public long started;
    public long finished;
    public String host = "";
    /** The records that it has read; negative where that is not known. */
    public long records = -1;

    public String diagnostics = "";

    public Attempt(String id) {
        this.id = id;
    }

    public boolean isMap() {
        return id.contains("_m_");
    }
}
