package org.howdah.core.launch;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.howdah.core.Howdah;
import org.howdah.core.cluster.Local;

/** The attributes that Run on Hadoop adds to those of a Java launch. */
public final class LaunchSettings {
    public static final String TYPE = Howdah.ID + ".launch";

    /** A target's id. */
    public static final String TARGET = Howdah.ID + ".target";

    /** A map of Hadoop properties. */
    public static final String PROPERTIES = Howdah.ID + ".properties";

    /** A list that is used in place of the program's argument text, with nothing expanded. */
    public static final String LITERAL_ARGUMENTS = Howdah.ID + ".literalArguments";

    private LaunchSettings() {}

    /** A configuration for Local, not yet saved. */
    public static ILaunchConfigurationWorkingCopy create(IJavaProject project, String mainClass, String arguments)
            throws CoreException {
        ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
        String name = launches.generateLaunchConfigurationName(
                Signature.getSimpleName(mainClass) + " (" + project.getElementName() + ")");
        ILaunchConfigurationWorkingCopy configuration = type().newInstance(null, name);
        configuration.setAttribute(IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME, project.getElementName());
        configuration.setAttribute(IJavaLaunchConfigurationConstants.ATTR_MAIN_TYPE_NAME, mainClass);
        configuration.setAttribute(IJavaLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS, arguments);
        configuration.setMappedResources(new IResource[] {project.getProject()});
        configuration.setAttribute(TARGET, Local.ID);
        setRequired(configuration);
        return configuration;
    }

    /** Sets what each run depends on: Terminate must reach Howdah, and test code must stay off the class path. */
    public static void setRequired(ILaunchConfigurationWorkingCopy configuration) {
        configuration.setAttribute(DebugPlugin.ATTR_PROCESS_FACTORY_ID, DriverProcess.FACTORY_ID);
        configuration.setAttribute(IJavaLaunchConfigurationConstants.ATTR_EXCLUDE_TEST_CODE, true);
    }

    /** A project's configurations for these main classes, or all of them where none is named. */
    public static List<ILaunchConfiguration> of(IJavaProject project, List<String> mainClasses) throws CoreException {
        List<ILaunchConfiguration> found = new ArrayList<>();
        for (ILaunchConfiguration configuration :
                DebugPlugin.getDefault().getLaunchManager().getLaunchConfigurations(type())) {
            String projectName = configuration.getAttribute(IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME, "");
            String mainClass = configuration.getAttribute(IJavaLaunchConfigurationConstants.ATTR_MAIN_TYPE_NAME, "");
            if (projectName.equals(project.getElementName())
                    && (mainClasses.isEmpty() || mainClasses.contains(mainClass))) {
                found.add(configuration);
            }
        }
        return found;
    }

    private static ILaunchConfigurationType type() {
        return DebugPlugin.getDefault().getLaunchManager().getLaunchConfigurationType(TYPE);
    }
}
