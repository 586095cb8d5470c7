package org.howdah.core.checks;

import org.howdah.protocol.Slot;

/**
 * A problem with one of a job's classes.
 *
 * @param side 0 for the key, 1 for the value
 * @param right the type that belongs there, where the problem is about one
 */
record Fault(Problem problem, Slot slot, boolean certain, String found, int side, Datum right) {
    Fault(Problem problem, Slot slot, boolean certain, String found) {
        this(problem, slot, certain, found, 0, Datum.UNKNOWN);
    }
}
