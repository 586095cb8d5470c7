package org.howdah.core.launch;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.Launch;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.core.Howdah;
import org.howdah.core.run.Fix;
import org.howdah.core.run.Run;

/** A launch that passes its driver's end, and the user's Terminate, on to its run. */
public final class HadoopLaunch extends Launch {
    private final Map<String, Fix> fixes = new ConcurrentHashMap<>();
    private volatile @Nullable Run run;

    HadoopLaunch(ILaunchConfiguration configuration, String mode) {
        super(configuration, mode, null);
    }

    /** What its console offers, by the words there. */
    public Map<String, Fix> fixes() {
        return fixes;
    }

    void attach(Run started) {
        run = started;
    }

    void terminating() {
        Run current = run;
        if (current != null && !Howdah.isStopping()) {
            current.killJobs();
        }
    }

    void driverEnded() {
        Run current = run;
        if (current != null && !Howdah.isStopping()) {
            current.driverEnded();
        }
    }
}
