package org.howdah.core.run;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.protocol.Attempt;
import org.howdah.protocol.DriverHost;
import org.howdah.protocol.JobInfo;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.Place;
import org.howdah.protocol.Program;
import org.howdah.protocol.Verdict;
import org.howdah.protocol.Waiting;

/** A real run, whose requests go to the rules. */
public final class Run extends Conversation implements DriverHost {
    private final JobRules rules;
    private volatile boolean killWanted;

    public Run(RunContext context, Program program, ProgramFiles built, DriverLink link) throws CoreException {
        super(context, program, built, link);
        Packaging packaging = new Packaging(files, context, link.scratch(), program.tuned);
        packaging.leaveOutArguments(program.arguments);
        rules = new JobRules(context, packaging, new Advice(context, files));
        program.notes = rules.firstNotes(program.mappedAddresses);
    }

    /** That alone kills the run's jobs. It takes effect when the driver has ended. */
    @Override
    public void terminating() {
        killWanted = true;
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
    void settle(IProgressMonitor monitor) throws CoreException {
        rules.settle(killWanted, monitor);
    }
}
