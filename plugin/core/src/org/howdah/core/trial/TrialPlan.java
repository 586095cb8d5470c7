package org.howdah.core.trial;

import java.util.Collection;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.model.IPersistableSourceLocator;
import org.howdah.core.launch.HadoopLaunch;
import org.howdah.core.launch.HadoopLaunchDelegate;
import org.howdah.protocol.Flow;
import org.howdah.protocol.FlowRecord;
import org.howdah.protocol.Trial;

/** A preview or replay that can be started, also more than once. */
public record TrialPlan(ILaunchConfiguration configuration, Trial trial, TrialListener listener) {
    public static final int USUAL_RECORDS = 100;

    public static TrialPlan preview(ILaunchConfiguration configuration, int records, TrialListener listener) {
        Trial trial = new Trial();
        trial.records = records;
        return new TrialPlan(configuration, trial, listener);
    }

    /** This preview under the debugger, which stops in the call that takes the record, or else made it. */
    public Optional<TrialPlan> debugging(Flow flow, FlowRecord record) {
        return new Lineage(flow).callOf(record).map(call -> {
            TrialPlan plan = preview(configuration, trial.records, new TrialListener() {});
            plan.trial.stopAt = call;
            plan.trial.stopInJob = flow.number;
            return plan;
        });
    }

    public boolean isDebugged() {
        return trial.stopAt != null || trial.replay != null;
    }

    /** Only a launch under the debugger gets a console; a preview's would cover its view at each save. */
    public HadoopLaunch start(IProgressMonitor monitor) throws CoreException {
        ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
        String mode = isDebugged() ? ILaunchManager.DEBUG_MODE : ILaunchManager.RUN_MODE;
        HadoopLaunch launch = new HadoopLaunch(configuration, mode, Optional.of(this));
        launch.setAttribute(DebugPlugin.ATTR_LAUNCH_TIMESTAMP, Long.toString(System.currentTimeMillis()));
        launch.setAttribute(DebugPlugin.ATTR_CONSOLE_ENCODING, launches.getEncoding(configuration));
        if (isDebugged()) {
            IPersistableSourceLocator sources =
                    launches.newSourceLocator(configuration.getType().getSourceLocatorId());
            sources.initializeDefaults(configuration);
            launch.setSourceLocator(sources);
            launches.addLaunch(launch);
        } else {
            launch.keepHidden();
        }
        try {
            new HadoopLaunchDelegate().launch(configuration, mode, launch, monitor);
        } finally {
            if (launch.getProcesses().length == 0) {
                launches.removeLaunch(launch);
            }
        }
        if (launch.getProcesses().length == 0) {
            throw new OperationCanceledException();
        }
        return launch;
    }

    /** The trial for one start, with these effects allowed too. */
    public Trial with(Collection<String> allowed) {
        Trial copy = new Trial();
        copy.records = trial.records;
        copy.stopAt = trial.stopAt;
        copy.stopInJob = trial.stopInJob;
        copy.replay = trial.replay;
        copy.allowed = Stream.concat(trial.allowed.stream(), allowed.stream()).toList();
        return copy;
    }
}
