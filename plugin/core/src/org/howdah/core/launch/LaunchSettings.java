package org.howdah.core.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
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

    /** Whether the program gets its own versions of the libraries that clash with Hadoop's. */
    public static final String OWN_LIBRARIES = Howdah.ID + ".ownLibraries";
    /** Whether Howdah may do what only makes a run faster. It is true where it is absent. */
    public static final String TUNED = Howdah.ID + ".tuned";

    /** The login whose password the program gets in its environment. */
    public static final String DATABASE_LOGIN = Howdah.ID + ".databaseLogin";
    /** By target, since a mapping maps deletes too: the addresses that stand for it, with commas between them. */
    private static final String MAPPED = Howdah.ID + ".mappedAddresses";

    /** A change to a launch. */
    public interface Change {
        void make(ILaunchConfigurationWorkingCopy configuration) throws CoreException;
    }

    private LaunchSettings() {}

    public static void change(ILaunchConfiguration configuration, Change change) throws CoreException {
        ILaunchConfigurationWorkingCopy copy = configuration.getWorkingCopy();
        change.make(copy);
        copy.doSave();
    }

    /** Each HOST:PORT in the program that stands for the launch's present target. */
    public static List<String> mapped(ILaunchConfiguration configuration) throws CoreException {
        return mapped(configuration, configuration.getAttribute(TARGET, Local.ID));
    }

    public static List<String> mapped(ILaunchConfiguration configuration, String targetId) throws CoreException {
        return parseAddresses(
                configuration.getAttribute(MAPPED, Map.<String, String>of()).getOrDefault(targetId, ""));
    }

    /** An address may have hdfs:// before it and a path after it. */
    public static void setMapped(ILaunchConfigurationWorkingCopy configuration, List<String> addresses)
            throws CoreException {
        Map<String, String> byTarget = new TreeMap<>(configuration.getAttribute(MAPPED, Map.<String, String>of()));
        byTarget.put(
                configuration.getAttribute(TARGET, Local.ID),
                String.join(",", parseAddresses(String.join(",", addresses))));
        byTarget.values().removeIf(String::isEmpty);
        configuration.setAttribute(MAPPED, byTarget.isEmpty() ? null : byTarget);
    }

    private static List<String> parseAddresses(String text) {
        return Stream.of(text.split("[,\\s]+"))
                .map(address -> address.replaceAll("^\\w+://|/.*", ""))
                .filter(address -> !address.isEmpty())
                .distinct()
                .toList();
    }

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
