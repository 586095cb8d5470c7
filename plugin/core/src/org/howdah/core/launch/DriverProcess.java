package org.howdah.core.launch;

import java.util.Map;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.IProcessFactory;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.RuntimeProcess;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.howdah.core.Howdah;

/** A driver JVM. Each way to terminate a launch ends up here, which tells the user's Terminate from a crash. */
@NonNullByDefault({})
public final class DriverProcess extends RuntimeProcess {
    static final String FACTORY_ID = Howdah.ID + ".driver";

    private DriverProcess(ILaunch launch, Process process, String name, Map<String, String> attributes) {
        super(launch, process, name, attributes);
    }

    @Override
    public void terminate() throws DebugException {
        HadoopLaunch launch = (HadoopLaunch) getLaunch();
        launch.terminating();
        if (isTerminated()) {
            // The debugger ends the JVM first, and Ctrl-C reaches it directly.
            launch.driverEnded();
        }
        super.terminate();
    }

    @Override
    protected void terminated() {
        ((HadoopLaunch) getLaunch()).driverEnded();
        super.terminated();
    }

    /** Named in each launch configuration. */
    public static final class Factory implements IProcessFactory {
        @Override
        public IProcess newProcess(ILaunch launch, Process process, String label, Map<String, String> attributes) {
            return new DriverProcess(launch, process, label, attributes);
        }
    }
}
