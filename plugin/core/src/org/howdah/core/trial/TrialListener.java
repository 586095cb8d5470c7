package org.howdah.core.trial;

import org.eclipse.debug.core.ILaunch;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.core.ICompilationUnit;
import org.howdah.protocol.Flow;

/** Whoever shows a trial. Called off the UI thread. */
@NonNullByDefault({})
public interface TrialListener {
    /** One of a preview's jobs has ended. */
    default void flow(Flow flow) {}

    /** The debugger is about to stop at the task's exception. */
    default void throwing(ILaunch launch) {}

    default void saved(ICompilationUnit test) {}
}
