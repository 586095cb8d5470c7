package org.howdah.core.run;

/**
 * Something that a run does only on the user's word.
 *
 * @param problem whole sentences that say what was found
 */
public record Question(Kind kind, String problem) {
    /** What the user can agree to. */
    public enum Kind {
        UPLOAD,
        MOVE_OUTPUT,
        RUN_LOCALLY,
        OTHER_CLUSTER,
        MAP_ADDRESS,
        REBUILD
    }
}
