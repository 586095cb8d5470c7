package org.howdah.agent.trial;

/** A record's bytes on its way into a combiner or reducer. */
public final class RawRecord {
    public final byte[] key;
    public final byte[] value;

    /** Counts the keys of its task or spill, from 1. */
    public final long group;

    RawRecord(byte[] key, byte[] value, long group) {
        this.key = key;
        this.value = value;
        this.group = group;
    }
}
