package org.howdah.agent.driver;

import org.apache.log4j.spi.Filter;
import org.apache.log4j.spi.LoggingEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Keeps a task's failure, which the console has already, out of the default log. */
@NonNullByDefault({})
public final class NoRepeats extends Filter {
    @Override
    public int decide(LoggingEvent event) {
        return event.getThrowableInformation() != null
                        && LocalTasks.wasPrinted(event.getThrowableInformation().getThrowable())
                ? DENY
                : NEUTRAL;
    }
}
