package org.howdah.core.launch;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.variables.IDynamicVariable;
import org.eclipse.core.variables.IDynamicVariableResolver;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationListener;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.eclipse.jdt.launching.JavaRuntime;
import org.howdah.core.cluster.RuntimeJars;
import org.howdah.core.project.HadoopSupport;

/**
 * Gives a Hadoop project's new JUnit launches the agent, without which a local job fails on Windows and on new Javas.
 */
@NonNullByDefault({})
public final class TestLaunches implements ILaunchConfigurationListener, IDynamicVariableResolver {
    private static final String OPTION = "\"${howdah_agent}\"";
    private static final TestLaunches LISTENER = new TestLaunches();

    public static void watch() {
        DebugPlugin.getDefault().getLaunchManager().addLaunchConfigurationListener(LISTENER);
    }

    @Override
    public String resolveValue(IDynamicVariable variable, String argument) throws CoreException {
        return RuntimeJars.agentOption("test");
    }

    @Override
    public void launchConfigurationAdded(ILaunchConfiguration added) {
        try {
            if (added.isLocal()
                    && added.exists()
                    && added.getType().getIdentifier().equals("org.eclipse.jdt.junit.launchconfig")) {
                IJavaProject project = JavaRuntime.getJavaProject(added);
                String options = added.getAttribute(IJavaLaunchConfigurationConstants.ATTR_VM_ARGUMENTS, "");
                if (project != null
                        && !options.contains(OPTION)
                        && HadoopSupport.versionOf(project).isPresent()) {
                    LaunchSettings.change(
                            added,
                            copy -> copy.setAttribute(
                                    IJavaLaunchConfigurationConstants.ATTR_VM_ARGUMENTS,
                                    (options + " " + OPTION).strip()));
                }
            }
        } catch (CoreException reportedByTheLaunch) {
            // Its project is closed or gone.
        }
    }

    @Override
    public void launchConfigurationChanged(ILaunchConfiguration configuration) {}

    @Override
    public void launchConfigurationRemoved(ILaunchConfiguration configuration) {}
}
