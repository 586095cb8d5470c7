package org.howdah.protocol;

import java.util.ArrayList;
import java.util.List;

/** One record of a preview, as text. */
public final class FlowRecord {
    public final Stage stage;
    public int id = -1;
    public String key = "";
    public String value = "";

    /** Its input file, named output or output file; else empty. */
    public String file = "";

    /** The reducer that it goes to or comes from; negative where there is none. */
    public int reducer = -1;

    /** The number of its map or reduce task. */
    public int task;

    /** Which call of map or reduce in that task takes it; for a combiner's record, which made it. From 1. */
    public long call;

    /** How many map records it stands for. */
    public long weight = 1;

    /** The ids of the records that it was made from. */
    public List<Integer> from = new ArrayList<>();

    public FlowRecord(Stage stage) {
        this.stage = stage;
    }
}
