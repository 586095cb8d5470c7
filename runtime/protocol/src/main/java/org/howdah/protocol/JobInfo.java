package org.howdah.protocol;

import java.util.ArrayList;
import java.util.List;

/** A job at one moment. A time of 0 and an empty text are not known. */
public final class JobInfo {
    public final String id;
    public String name = "";
    public String user = "";
    public JobState state = JobState.WAITING;
    public long started;
    public long finished;
    /** From 0 to 1. */
    public float mapProgress;

    public float reduceProgress;
    /** The address of the cluster's own page for it. */
    public String page = "";

    public String diagnostics = "";
    public List<Counter> counters = new ArrayList<>();

    public JobInfo(String id) {
        this.id = id;
    }
}
