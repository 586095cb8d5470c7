package org.howdah.core.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.howdah.core.Messages;
import org.howdah.core.cluster.Cluster;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.Sandbox;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.cluster.Target;
import org.howdah.core.cluster.Targets;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.core.launch.Session;
import org.howdah.core.launch.Sessions;
import org.howdah.core.library.HadoopVersion;
import org.howdah.core.run.Frontend;
import org.howdah.core.trial.TrialPlan;
import org.howdah.protocol.CtrlC;
import org.howdah.protocol.Trial;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Builds a folder's program and runs it. */
@NonNullByDefault({})
@Command(name = "run", sortOptions = false)
final class RunCommand implements Callable<Integer>, Session {
    static final int INTERRUPTED = 130;

    @Spec
    CommandSpec command;

    @Mixin
    FolderOptions project;

    @Parameters(index = "1", paramLabel = "MAIN", descriptionKey = "run.main")
    String mainClass;

    @Parameters(index = "2..*", paramLabel = "ARGS", descriptionKey = "run.args")
    List<String> arguments = new ArrayList<>();

    @Option(names = "--on", paramLabel = "TARGET")
    String on = Local.ID;

    @Option(names = Consents.MAP, paramLabel = "HOST:PORT")
    List<String> mapped = new ArrayList<>();

    @Option(names = "--preview", paramLabel = "N")
    Integer preview;

    @Option(names = "--allow", paramLabel = "EFFECT")
    List<String> allowed = new ArrayList<>();

    @Option(names = "--no-tuning")
    boolean untuned;

    @Mixin
    Consents consents;

    @Override
    public Integer call() throws CoreException, IOException {
        Path folder = project.realFolder();
        if (!on.equals(Local.ID) && !on.equals(SandboxTarget.ID) && !new File(on).isDirectory()) {
            throw new ParameterException(command.commandLine(), Messages.text("cli.noTarget", on));
        }
        if (preview != null && (preview < 1 || preview > Trial.MOST_RECORDS)) {
            throw new ParameterException(
                    command.commandLine(), Messages.text("cli.badPreview", Trial.MOST_RECORDS, preview));
        }
        Terminal terminal = new Terminal();
        CompletableFuture<Void> interrupt = new CompletableFuture<>();
        CtrlC.handle(() -> {
            terminal.setCanceled(true);
            interrupt.complete(null);
        });
        Sessions.use(this);
        try {
            FlowPrinter flows = new FlowPrinter();
            ILaunch launch = start(configure(folder, terminal), flows, terminal);
            terminal.done();
            if (launch.getProcesses().length == 0) {
                return INTERRUPTED;
            }
            int status = new ProcessRelay(launch.getProcesses()[0]).awaitEnd(interrupt);
            flows.print(System.out);
            return status;
        } finally {
            for (Sandbox sandbox : Sandbox.values()) {
                sandbox.leave(new NullProgressMonitor());
            }
        }
    }

    private ILaunch start(ILaunchConfiguration configuration, FlowPrinter flows, Terminal terminal)
            throws CoreException {
        if (preview == null) {
            return configuration.launch(ILaunchManager.RUN_MODE, terminal, false, false);
        }
        TrialPlan plan = TrialPlan.preview(configuration, preview, flows);
        plan.trial().allowed.addAll(allowed);
        return plan.start(terminal);
    }

    private ILaunchConfiguration configure(Path real, Terminal terminal) throws CoreException, IOException {
        ILaunchConfigurationWorkingCopy configuration = LaunchSettings.create(project.open(terminal), mainClass, "");
        configuration.setAttribute(LaunchSettings.OWN_LIBRARIES, project.ownLibraries);
        LaunchSettings.setMapped(configuration, mapped);
        configuration.setAttribute(LaunchSettings.TUNED, !untuned);
        // As a list, since an argument text would have Eclipse's ${variables} expanded.
        configuration.setAttribute(LaunchSettings.LITERAL_ARGUMENTS, arguments);
        configuration.setAttribute(IJavaLaunchConfigurationConstants.ATTR_WORKING_DIRECTORY, real.toString());
        return configuration;
    }

    @Override
    public Target target(ILaunchConfiguration configuration, HadoopVersion hadoop) throws CoreException {
        if (on.equals(Local.ID) || on.equals(SandboxTarget.ID)) {
            return Targets.find(on, hadoop);
        }
        String sites = Path.of(on).toAbsolutePath().normalize().toString();
        return Cluster.ofSiteFiles(sites, sites, hadoop);
    }

    @Override
    public String launchName(ILaunchConfiguration configuration) {
        return mainClass;
    }

    @Override
    public Frontend frontend(ILaunch launch) {
        return consents;
    }
}
