package org.howdah.core.launch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.jdt.launching.IVMInstall;
import org.eclipse.jdt.launching.VMRunnerConfiguration;
import org.howdah.core.cluster.RuntimeJars;
import org.howdah.core.run.DriverLink;
import org.howdah.protocol.Link;

/**
 * All that goes into starting a driver JVM. Two equal commands give JVMs that no program can tell apart.
 *
 * @param jreSettings its folder and default options, which the user can change
 * @param launchAttributes those that Eclipse's runner reads from a launch
 */
record DriverCommand(
        IVMInstall jre,
        List<String> jreSettings,
        List<String> classPath,
        List<String> options,
        Map<String, String> environment,
        Path workingFolder,
        Map<String, Object> jreAttributes,
        Map<String, String> launchAttributes,
        boolean mergeOutput,
        boolean trial) {
    private static final String MAIN = "org.howdah.agent.driver.DriverMain";

    /** Such options act on a JVM from its start, or write about it. */
    private static final Pattern WATCHING =
            Pattern.compile("-javaagent|-agent|-Xrun|-Xlog|-verbose|Recording|Print|jmxremote|log4j|java\\.security");

    static List<String> settingsOf(IVMInstall jre) {
        return Stream.concat(
                        Stream.of(String.valueOf(jre.getInstallLocation())),
                        Stream.ofNullable(jre.getVMArguments()).flatMap(Stream::of))
                .toList();
    }

    static Map<String, String> attributesOf(ILaunch launch) {
        return Stream.of(DebugPlugin.ATTR_CONSOLE_ENCODING, DebugPlugin.ATTR_CAPTURE_OUTPUT)
                .filter(key -> launch.getAttribute(key) != null)
                .collect(Collectors.toMap(key -> key, launch::getAttribute));
    }

    boolean mayStartEarly() {
        return Stream.concat(
                        Stream.concat(options.stream(), jreSettings.stream().skip(1)),
                        Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
                                .map(name -> environment.getOrDefault(name, "")))
                .noneMatch(WATCHING.asPredicate());
    }

    void start(ILaunch launch, DriverLink link, boolean spare, IProgressMonitor monitor) throws CoreException {
        VMRunnerConfiguration jvm = new VMRunnerConfiguration(MAIN, classPath.toArray(String[]::new));
        List<String> all = new ArrayList<>(List.of(RuntimeJars.agentOption(trial ? "trial" : "driver")));

        all.addAll(options);
        if (trial) {
            // A replay waits for an exception to be made, which the compiler may leave out for a frequent one.
            all.addAll(List.of("-Djava.io.tmpdir=" + link.temporaryFolder(), "-XX:-OmitStackTraceInFastThrow"));
        }
        jvm.setVMArguments(all.toArray(String[]::new));
        jvm.setProgramArguments(spare ? new String[] {"spare"} : new String[0]);
        Map<String, String> variables = new HashMap<>(environment);
        variables.put(Link.VARIABLE, link.invitation());
        jvm.setEnvironment(variables.entrySet().stream()
                .map(variable -> variable.getKey() + "=" + variable.getValue())
                .toArray(String[]::new));
        jvm.setWorkingDirectory(workingFolder.toString());
        jvm.setVMSpecificAttributesMap(jreAttributes);
        jvm.setMergeOutput(mergeOutput);
        jre.getVMRunner(launch.getLaunchMode()).run(jvm, launch, monitor);
    }

    /** The environment may hold a password. */
    @Override
    public String toString() {
        return MAIN + " in " + workingFolder;
    }
}
