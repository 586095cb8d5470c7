package org.howdah.core.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.FileUtils;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.howdah.core.Failures;
import org.howdah.core.Howdah;
import org.howdah.core.Messages;
import org.howdah.core.Tasks;
import org.howdah.core.files.LocalDisk;
import org.howdah.core.files.Location;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.protocol.Attempt;
import org.howdah.protocol.Driver;
import org.howdah.protocol.DriverHost;
import org.howdah.protocol.JobInfo;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.Link;
import org.howdah.protocol.LinkServer;
import org.howdah.protocol.Place;
import org.howdah.protocol.Program;
import org.howdah.protocol.Verdict;
import org.howdah.protocol.Waiting;

/** The IDE's side of one driver JVM: answers its requests, and tidies up after it. */
public final class Run implements DriverHost, AutoCloseable {
    private final RunContext context;
    private final Program program;
    private final Path scratch;
    private final JobRules rules;
    private final LinkServer server;
    private final CompletableFuture<Link<Driver>> link;
    private volatile boolean killWanted;

    private interface Step {
        void take(Verdict verdict, IProgressMonitor monitor) throws CoreException;
    }

    /** Fills in the program's class path and scratch folder, and waits for a driver to dial. */
    public Run(RunContext context, Program program, ProgramFiles built, IProgressMonitor monitor) throws CoreException {
        // The last run may still be recording its output.
        Tasks.join(context.launchKey(), monitor);
        this.context = context;
        this.program = program;
        try {
            server = new LinkServer();
            scratch = Files.createTempDirectory("howdah-run");
        } catch (IOException e) {
            throw Failures.disk(e);
        }
        program.scratchFolder = scratch.toString();
        ProgramFiles files = built;
        try {
            if (context.launch().getLaunchConfiguration().getAttribute(LaunchSettings.OWN_LIBRARIES, false)) {
                files = built.withOwnLibraries(scratch.resolve("own"));
            }
        } catch (CoreException e) {
            server.close();
            new LocalDisk().delete(Location.of(scratch));
            throw e;
        }
        program.classPath = files.classPath().stream().map(Path::toString).toList();
        Packaging packaging = new Packaging(files, context.workingFolder(), scratch);
        packaging.leaveOutArguments(program.arguments);
        rules = new JobRules(context, packaging, new Advice(context, files));
        program.notes = rules.firstNotes(program.mappedAddresses);
        link = Tasks.detach(() -> server.accept(this, Driver.class));
        Howdah.closeOnStop(this);
    }

    /** For the driver's environment. */
    public String invitation() {
        return server.invitation();
    }

    /** The user's Terminate or Ctrl-C, which alone kills the run's jobs. Takes effect when the driver has ended. */
    public void killJobs() {
        killWanted = true;
    }

    /** Starts the work that follows the driver's end. */
    public void driverEnded() {
        Job.getJobManager().cancel(this);
        Tasks.job(
                        Messages.text("run.finishing"),
                        monitor -> {
                            try {
                                synchronized (rules) {
                                    rules.settle(killWanted, monitor);
                                }
                            } finally {
                                close();
                            }
                        },
                        context.launchKey())
                .schedule();
    }

    /** Drops the link, which ends the driver and leaves its jobs on a cluster running. */
    @Override
    public void close() throws CoreException {
        Howdah.forget(this);
        server.close();
        link.thenAccept(Link::close);
        removeCacheLinks();
        new LocalDisk().delete(Location.of(scratch));
    }

    @Override
    public CompletableFuture<Program> program() {
        return CompletableFuture.completedFuture(program);
    }

    @Override
    public CompletableFuture<Verdict> changing(Place fileSystem) {
        return decide((verdict, monitor) -> rules.changing(fileSystem, monitor));
    }

    @Override
    public CompletableFuture<Verdict> submitting(JobPlan plan) {
        return decide((verdict, monitor) -> rules.submitting(plan, verdict, monitor));
    }

    @Override
    public CompletableFuture<Verdict> outputExists(JobPlan plan) {
        return decide((verdict, monitor) -> rules.outputExists(plan, verdict, monitor));
    }

    @Override
    public CompletableFuture<Verdict> starting(JobPlan plan, String jobId) {
        return decide((verdict, monitor) -> rules.starting(plan, jobId));
    }

    @Override
    public void progress(JobInfo job) {
        rules.recordOf(job.id).ifPresent(record -> record.report(job));
    }

    @Override
    public void attempt(String jobId, Attempt attempt) {
        rules.recordOf(jobId).ifPresent(record -> record.report(attempt));
    }

    @Override
    public CompletableFuture<Verdict> ended(JobInfo job) {
        return decide((verdict, monitor) -> rules.ended(job, verdict, monitor));
    }

    @Override
    public CompletableFuture<Verdict> dead(String address, String finding) {
        return decide((verdict, monitor) -> rules.dead(address, finding, verdict, monitor));
    }

    @Override
    public CompletableFuture<Verdict> tooLarge(JobPlan plan, Map<String, Integer> limits) {
        return decide((verdict, monitor) -> rules.tooLarge(plan, limits, verdict));
    }

    @Override
    public CompletableFuture<Verdict> waiting(Waiting facts) {
        return decide((verdict, monitor) -> verdict.notes.add(Postmortem.waiting(facts)));
    }

    @Override
    public CompletableFuture<Verdict> crashed(String trace) {
        return decide((verdict, monitor) ->
                verdict.lastWords.addAll(new Postmortem(context).explain(trace, new JobPlan(), monitor)));
    }

    /** A driver that was killed could not. */
    private void removeCacheLinks() throws CoreException {
        Path links = scratch.resolve(Program.LINKS_FILE);
        try {
            for (String link : Files.exists(links) ? Files.readAllLines(links) : List.<String>of()) {
                FileUtils.deleteQuietly(new File(link));
            }
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }

    private CompletableFuture<Verdict> decide(Step step) {
        Verdict verdict = new Verdict();
        return Tasks.call(
                        Messages.text("run.preparing", context.target().name()),
                        monitor -> {
                            synchronized (rules) {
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
