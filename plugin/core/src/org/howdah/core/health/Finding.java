package org.howdah.core.health;

import java.util.Optional;
import org.howdah.core.cluster.Cluster;

/** What one step of Test Connection found. */
public record Finding(String step, Grade grade, String text, Optional<Fix> fix) {
    /** How it went. */
    public enum Grade {
        GOOD,
        UNKNOWN,
        WARNING,
        FAILED
    }

    /** A change to the cluster's settings that the user may accept. */
    public record Fix(String label, Cluster fixed) {}

    static Finding good(String step, String text) {
        return new Finding(step, Grade.GOOD, text, Optional.empty());
    }

    static Finding unknown(String step, String text) {
        return new Finding(step, Grade.UNKNOWN, text, Optional.empty());
    }

    static Finding failed(String step, String text) {
        return new Finding(step, Grade.FAILED, text, Optional.empty());
    }

    Finding asWarning() {
        return new Finding(step, grade == Grade.FAILED ? Grade.WARNING : grade, text, fix);
    }

    Finding offering(String label, Cluster fixed) {
        return new Finding(step, grade, text, Optional.of(new Fix(label, fixed)));
    }
}
