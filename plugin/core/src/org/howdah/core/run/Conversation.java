package org.howdah.core.run;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.howdah.core.Messages;
import org.howdah.core.Tasks;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.Program;
import org.howdah.protocol.ProgramHost;
import org.howdah.protocol.Verdict;

/** The IDE's side of one program: answers its driver's requests, one at a time, and tidies up after it. */
public abstract class Conversation implements ProgramHost {
    final RunContext context;
    final Program program;
    final ProgramFiles files;
    final DriverLink link;

    /** What the IDE does about one request. A refusal is an exception. */
    interface Step {
        void take(Verdict verdict, IProgressMonitor monitor) throws CoreException;
    }

    /** Fills in the program's class path and scratch folder. */
    Conversation(RunContext context, Program program, ProgramFiles built, DriverLink link) throws CoreException {
        this.context = context;
        this.program = program;
        this.link = link;
        files = context.launch().getLaunchConfiguration().getAttribute(LaunchSettings.OWN_LIBRARIES, false)
                ? built.withOwnLibraries(link.scratch().resolve("own"))
                : built;
        program.scratchFolder = link.scratch().toString();
        program.classPath = files.classPath().stream().map(Path::toString).toList();
    }

    /** Lets the driver begin. */
    public void begin() {
        link.attach(this);
    }

    /** The user's Terminate or Ctrl-C. */
    public abstract void terminating();

    /** Starts the work that follows the driver's end. */
    public void driverEnded() {
        Job.getJobManager().cancel(this);
        Tasks.job(
                        Messages.text("run.finishing"),
                        monitor -> {
                            try {
                                synchronized (this) {
                                    settle(monitor);
                                }
                            } finally {
                                link.close();
                            }
                        },
                        context.launchKey())
                .schedule();
    }

    @Override
    public CompletableFuture<Program> program() {
        return CompletableFuture.completedFuture(program);
    }

    @Override
    public CompletableFuture<Verdict> crashed(String trace) {
        return decide((verdict, monitor) ->
                verdict.lastWords.addAll(new Postmortem(context).explain(trace, new JobPlan(), monitor)));
    }

    abstract void settle(IProgressMonitor monitor) throws CoreException;

    CompletableFuture<Verdict> decide(Step step) {
        Verdict verdict = new Verdict();
        return Tasks.call(
                        Messages.text("run.preparing", context.target().name()),
                        monitor -> {
                            synchronized (this) {
                                step.take(verdict, monitor);
                            }
                            return verdict;
                        },
                        this)
                .exceptionally(failure -> {
                    verdict.refusal = failure instanceof CoreException ? failure.getMessage() : failure.toString();
                    return verdict;
                });
    }
}
