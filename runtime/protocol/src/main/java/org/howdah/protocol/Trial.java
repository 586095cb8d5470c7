package org.howdah.protocol;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** What makes a run a preview or a replay, which changes nothing real. */
public final class Trial {
    public static final int MOST_RECORDS = 10_000;

    /** How many of each input's records a preview reads. */
    public int records;

    /** The effects that the user has allowed, as in {@link TrialHost#denied}. */
    public List<String> allowed = new ArrayList<>();

    /** The record of an earlier preview before whose map or reduce the debugger stops. */
    public @Nullable FlowRecord stopAt;

    /** That record's {@link Flow#number}. */
    public int stopInJob;

    /** Null for a preview. */
    public @Nullable FailedTask replay;
}
