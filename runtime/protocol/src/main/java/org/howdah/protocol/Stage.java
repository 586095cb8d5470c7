package org.howdah.protocol;

/** A place in a job at which records are seen, in their order. */
public enum Stage {
    INPUT,
    MAP,
    COMBINE,
    /** What a reducer gets: a key with its values. */
    PARTITION,
    REDUCE,
    /** The lines of the output files. */
    OUTPUT
}
