package org.howdah.core.run;

import org.eclipse.core.runtime.ICoreRunnable;

/**
 * A change that cures what a line in the console names.
 *
 * @param label what a click on it does
 * @param advice how to do the same on the command line
 */
public record Fix(String label, String advice, ICoreRunnable change, boolean runsAgain) {
    public Fix(String label, String advice, ICoreRunnable change) {
        this(label, advice, change, true);
    }
}
