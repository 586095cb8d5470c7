package org.howdah.protocol;

import java.util.ArrayList;
import java.util.List;

/** What went through one job of a preview. */
public final class Flow {
    /** Counts the program's jobs, from 1. */
    public int number;

    public String name = "";
    public JobState state = JobState.RUNNING;

    /** Those that the job has, in order. */
    public List<FlowStage> stages = new ArrayList<>();

    /** A record's id is its index. */
    public List<FlowRecord> records = new ArrayList<>();

    /** The groups with the most map records behind them, heaviest first. */
    public List<FlowRecord> heaviest = new ArrayList<>();

    /** How many records reached each reducer. */
    public List<Long> shares = new ArrayList<>();

    /** How many input files lay beyond the sample. */
    public int filesLeftOut;

    /** Whether the OutputFormat was left out, since it writes no files. */
    public boolean outputLeftOut;
}
