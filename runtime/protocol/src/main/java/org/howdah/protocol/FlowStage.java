package org.howdah.protocol;

/** One stage of a previewed job. */
public final class FlowStage {
    public final Stage stage;
    public final String className;

    /** The classes of its first record; empty where it has none. */
    public String keyType = "";

    public String valueType = "";

    /** All its records, also those that were not kept. */
    public long count;

    public int kept;

    public FlowStage(Stage stage, String className) {
        this.stage = stage;
        this.className = className;
    }
}
