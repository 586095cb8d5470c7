package org.howdah.core.launch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.launching.AbstractJavaLaunchConfigurationDelegate;
import org.eclipse.jdt.launching.IVMInstall2;
import org.howdah.core.Failures;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Bridges;
import org.howdah.core.cluster.ClassPathJar;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.RuntimeJars;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.cluster.Target;
import org.howdah.core.database.Login;
import org.howdah.core.database.Passwords;
import org.howdah.core.library.HadoopLibraries;
import org.howdah.core.library.HadoopLibrary;
import org.howdah.core.library.HadoopVersion;
import org.howdah.core.project.HadoopSupport;
import org.howdah.core.run.Conversation;
import org.howdah.core.run.DriverLink;
import org.howdah.core.run.ProgramFiles;
import org.howdah.core.run.Run;
import org.howdah.core.run.RunContext;
import org.howdah.core.run.TrialRun;
import org.howdah.core.trial.TrialPlan;
import org.howdah.protocol.Connection;
import org.howdah.protocol.Program;

/** Starts Howdah's driver, on the project's JRE and Hadoop, in place of the program's main class. */
@NonNullByDefault({})
public final class HadoopLaunchDelegate extends AbstractJavaLaunchConfigurationDelegate {
    /**
     * Code that a run calls a few thousand times is not worth the optimizing compiler, which would take one of a
     * laptop's cores. Code that it calls for each record soon passes these marks.
     */
    private static final List<String> PATIENT_COMPILER = List.of(
            "-XX:Tier4InvocationThreshold=40000",
            "-XX:Tier4MinInvocationThreshold=5000",
            "-XX:Tier4CompileThreshold=120000",
            "-XX:Tier4BackEdgeThreshold=200000");

    @Override
    public ILaunch getLaunch(ILaunchConfiguration configuration, String mode) throws CoreException {
        if (!configuration.hasAttribute(DebugPlugin.ATTR_PROCESS_FACTORY_ID)) {
            // A configuration that was written by hand.
            ILaunchConfigurationWorkingCopy copy = configuration.isWorkingCopy()
                    ? (ILaunchConfigurationWorkingCopy) configuration
                    : configuration.getWorkingCopy();
            LaunchSettings.setRequired(copy);
            copy.doSave();
        }
        return new HadoopLaunch(configuration, mode, Optional.empty());
    }

    /** The launch builds for itself. */
    @Override
    public boolean buildForLaunch(ILaunchConfiguration configuration, String mode, IProgressMonitor monitor) {
        return false;
    }

    /** Compile errors stop the launch, so Eclipse's offer to go on with them is left out. */
    @Override
    public boolean finalLaunchCheck(ILaunchConfiguration configuration, String mode, IProgressMonitor monitor) {
        return true;
    }

    @Override
    public void launch(ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
            throws CoreException {
        SubMonitor progress = SubMonitor.convert(monitor, 10);
        IJavaProject project = verifyJavaProject(configuration);
        Program program = new Program();
        program.mainClass = verifyMainTypeName(configuration);
        program.arguments = configuration.getAttribute(
                LaunchSettings.LITERAL_ARGUMENTS,
                List.of(DebugPlugin.parseArguments(getProgramArguments(configuration))));
        program.properties = configuration.getAttribute(LaunchSettings.PROPERTIES, Map.of());
        program.mappedAddresses = LaunchSettings.mapped(configuration);
        program.tuned = configuration.getAttribute(LaunchSettings.TUNED, true);
        HadoopVersion version = HadoopSupport.requireVersion(project);
        Optional<TrialPlan> trial = ((HadoopLaunch) launch).trial();
        if (trial.isPresent() && version.isClassic()) {
            throw Failures.of("trial.classic", version);
        }
        Session session = Sessions.current();
        Target target = session.target(configuration, version);
        HadoopLibrary hadoop = HadoopLibraries.client(version, progress.split(2));
        ProjectBuild.requireClean(project, progress.split(2));
        prepare(target, version, progress.split(5));
        program.connection = target.connection();

        Path workingFolder =
                verifyWorkingDirectory(configuration).toPath().toAbsolutePath().normalize();
        String launchKey = String.join("\n", workingFolder.toString(), session.launchName(configuration), target.id());

        ProgramFiles files = ClassPathSplit.split(
                getClasspathAndModulepath(configuration),
                project,
                hadoop,
                target.version().equals(version) ? hadoop.jars() : target.taskJars(progress));
        RunContext context = new RunContext(
                launchKey, target, workingFolder, session.frontend(launch), launch, project, files.survey());
        DriverCommand command = command(configuration, hadoop, context, program);
        boolean takesSpare = session.keepsSpares()
                && program.tuned
                && mode.equals(ILaunchManager.RUN_MODE)
                && !version.isClassic()
                && command.mayStartEarly()
                && !context.classes().configuresJvm()
                && program.connection.kerberosFile.isEmpty();
        // The last run may still be recording its output.
        Tasks.join(launchKey, progress);
        start(command, takesSpare, context, program, files, progress.split(1));
    }

    private void start(
            DriverCommand command,
            boolean takesSpare,
            RunContext context,
            Program program,
            ProgramFiles files,
            IProgressMonitor monitor)
            throws CoreException {
        HadoopLaunch launch = (HadoopLaunch) context.launch();
        ILaunchConfiguration configuration = launch.getLaunchConfiguration();
        Optional<Spares.Spare> spare = Spares.take(command, takesSpare);
        DriverLink link = spare.isPresent() ? spare.get().link() : new DriverLink(command.trial());
        try {
            Conversation run = launch.trial().isPresent()
                    ? new TrialRun(context, program, files, link, launch.trial().get())
                    : new Run(context, program, files, link);
            launch.attach(run);
            prepareStopInMain(configuration);
            setDefaultSourceLocator(launch, configuration);
            spare.ifPresent(waiting -> waiting.process().join(launch));
            run.begin();
            if (spare.isEmpty()) {
                command.start(launch, link, false, monitor);
            }
        } finally {
            if (launch.getProcesses().length == 0) {
                link.close();
            }
        }
        if (takesSpare && launch.getProcesses().length > 0) {
            launch.process().ended().thenRun(() -> Spares.prepare(command, configuration));
        }
    }

    private static void prepare(Target target, HadoopVersion version, SubMonitor progress) throws CoreException {
        if (target instanceof SandboxTarget sandbox) {
            if (version.isClassic()) {
                throw Failures.of("launch.classicSandbox", version);
            }
            sandbox.sandbox().start(progress);
        }
        if (!(target instanceof Local)) {
            // The first job needs the bridge, which can start while the driver does.
            Bridges.of(target, progress);
        }
    }

    private DriverCommand command(
            ILaunchConfiguration configuration, HadoopLibrary hadoop, RunContext context, Program program)
            throws CoreException {
        boolean trial = ((HadoopLaunch) context.launch()).trial().isPresent();
        List<String> options = new ArrayList<>();
        if (program.tuned && !program.connection.localRunner && !trial) {
            // This JVM mostly waits, and its optimizing compiler would take the cores from the Sandbox's tasks.
            options.add("-XX:TieredStopAtLevel=1");
        } else if (program.tuned) {
            options.addAll(PATIENT_COMPILER);
        }
        if (verifyVMInstall(configuration) instanceof IVMInstall2 jre && jre.getJavaVersion() != null) {
            options.addAll(RuntimeJars.quietOptions(
                    Integer.parseInt(jre.getJavaVersion().split("\\D")[0])));
        }
        options.addAll(List.of(DebugPlugin.parseArguments(getVMArguments(configuration))));
        return new DriverCommand(
                verifyVMInstall(configuration),
                DriverCommand.settingsOf(verifyVMInstall(configuration)),
                Stream.of(RuntimeJars.agent(), RuntimeJars.protocol(), ClassPathJar.of(hadoop.jars()))
                        .map(Path::toString)
                        .toList(),
                options,
                environment(configuration, program.connection),
                context.workingFolder(),
                Objects.requireNonNullElse(getVMSpecificAttributesMap(configuration), Map.of()),
                DriverCommand.attributesOf(context.launch()),
                configuration.getAttribute(DebugPlugin.ATTR_MERGE_OUTPUT, false),
                trial);
    }

    private Map<String, String> environment(ILaunchConfiguration configuration, Connection connection)
            throws CoreException {
        String[] chosen = getEnvironment(configuration);
        Map<String, String> environment = new HashMap<>(chosen == null ? System.getenv() : Map.of());
        Stream.ofNullable(chosen)
                .flatMap(Stream::of)
                .map(variable -> variable.split("=", 2))
                .forEach(parts -> environment.put(parts[0], parts[1]));
        // What the launch's Environment tab sets outranks the cluster.
        Map<String, String> own = new HashMap<>(environment);
        own.keySet()
                .retainAll(configuration
                        .getAttribute(ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, Map.<String, String>of())
                        .keySet());
        RuntimeJars.adapt(environment, connection);
        environment.putAll(own);

        String login = configuration.getAttribute(LaunchSettings.DATABASE_LOGIN, "");
        if (!login.isEmpty() && !own.containsKey(Login.VARIABLE)) {
            Session session = Sessions.current();
            environment.put(
                    Login.VARIABLE,
                    Passwords.get(login)
                            .or(() -> session.password(login))
                            .orElseThrow(OperationCanceledException::new));
        }
        return environment;
    }
}
