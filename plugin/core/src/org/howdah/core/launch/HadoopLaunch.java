package org.howdah.core.launch;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.Launch;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.core.Howdah;
import org.howdah.core.run.Conversation;
import org.howdah.core.run.Fix;
import org.howdah.core.trial.TrialPlan;

/** A launch that passes its driver's end, and the user's Terminate, on to its run. */
public final class HadoopLaunch extends Launch {
    final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final Map<String, Fix> fixes = new ConcurrentHashMap<>();
    private final Optional<TrialPlan> trial;
    private volatile @Nullable Conversation run;

    public HadoopLaunch(ILaunchConfiguration configuration, String mode, Optional<TrialPlan> trial) {
        super(configuration, mode, null);
        this.trial = trial;
    }

    /** What its console offers, by the words there. */
    public Map<String, Fix> fixes() {
        return fixes;
    }

    /** Empty for a real run. */
    public Optional<TrialPlan> trial() {
        return trial;
    }

    public Optional<Conversation> run() {
        return Optional.ofNullable(run);
    }

    /** Once it has started. */
    public DriverProcess process() {
        return (DriverProcess) getProcesses()[0];
    }

    /** For a launch that Eclipse will never list, and so would never let go of. */
    public void keepHidden() {
        launchRemoved(this);
    }

    void attach(Conversation started) {
        run = started;
    }

    void terminating() {
        run().filter(current -> !Howdah.isStopping()).ifPresent(Conversation::terminating);
    }

    void driverEnded() {
        run().filter(current -> !Howdah.isStopping()).ifPresent(Conversation::driverEnded);
    }
}
