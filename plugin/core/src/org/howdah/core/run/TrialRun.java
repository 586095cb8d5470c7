package org.howdah.core.run;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.howdah.core.Messages;
import org.howdah.core.templates.RecordTest;
import org.howdah.core.trial.CulpritWords;
import org.howdah.core.trial.DebugStops;
import org.howdah.core.trial.TrialListener;
import org.howdah.core.trial.TrialPlan;
import org.howdah.protocol.Attempt;
import org.howdah.protocol.Culprit;
import org.howdah.protocol.Flow;
import org.howdah.protocol.JobInfo;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.JobState;
import org.howdah.protocol.Program;
import org.howdah.protocol.TrialHost;
import org.howdah.protocol.Verdict;

/** A preview or replay. Its jobs enter no history, and it neither uploads nor moves a file. */
public final class TrialRun extends Conversation implements TrialHost {
    private static final long SMALL_BYTES = 1 << 20;

    private final TrialListener listener;
    private final DebugStops stops;
    private final Map<String, JobPlan> plans = new ConcurrentHashMap<>();
    private final Map<String, String> failures = new ConcurrentHashMap<>();

    public TrialRun(RunContext context, Program program, ProgramFiles built, DriverLink link, TrialPlan plan)
            throws CoreException {
        super(context, program, built, link);
        listener = plan.listener();
        stops = new DebugStops(context.launch());
        program.trial = plan.with(context.memory().read().allowedInTrials);
    }

    public void forgetAllowed() throws CoreException {
        context.memory().update(memory -> memory.allowedInTrials.clear());
    }

    @Override
    public void terminating() {
        // Its jobs end with the driver.
    }

    @Override
    public CompletableFuture<Program> program() {
        stops.holdBreakpoints();
        return super.program();
    }

    @Override
    public CompletableFuture<Verdict> submitting(JobPlan plan) {
        return decide((verdict, monitor) ->
                verdict.standIns.putAll(new Inputs(context, new Preflight(context, true)).standIns(plan, monitor)));
    }

    @Override
    public CompletableFuture<Verdict> outputExists(JobPlan plan) {
        return decide((verdict, monitor) -> verdict.standIns.put(JobRules.requireSeparateOutput(plan).uri, ""));
    }

    @Override
    public CompletableFuture<Verdict> starting(JobPlan plan, String jobId) {
        plans.put(jobId, plan);
        return CompletableFuture.completedFuture(new Verdict());
    }

    @Override
    public void progress(JobInfo job) {
        // A trial is shown when it has ended.
    }

    @Override
    public void attempt(String jobId, Attempt attempt) {
        if (attempt.state == JobState.FAILED) {
            failures.putIfAbsent(jobId, attempt.diagnostics + attempt.id);
        }
    }

    @Override
    public CompletableFuture<Verdict> ended(JobInfo job) {
        return decide((verdict, monitor) -> {
            if (job.state == JobState.FAILED) {
                verdict.lastWords.addAll(new Postmortem(context)
                        .explain(failures.getOrDefault(job.id, job.diagnostics), plans.get(job.id), monitor));
            }
        });
    }

    @Override
    public CompletableFuture<Verdict> dead(String address, String finding) {
        return decide((verdict, monitor) -> verdict.notes.add(new Whereabouts(context).map(address, finding, monitor)));
    }

    @Override
    public void flow(Flow flow) {
        listener.flow(flow);
    }

    @Override
    public CompletableFuture<Verdict> denied(String effect, String detail, List<String> frames) {
        return decide((verdict, monitor) -> {
            String[] parts = effect.split(":", 2);
            List<String> words = switch (parts[0]) {
                case "file" -> List.of(Messages.text("trial.file", detail), Messages.text("trial.allowFile", parts[1]));
                case "process" ->
                    List.of(Messages.text("trial.process", detail), Messages.text("trial.allowProcess", detail));
                case "connection" ->
                    List.of(Messages.text("trial.connection", detail), Messages.text("trial.allowConnection", detail));
                default -> List.of(Messages.text("trial.hdfs", detail), Messages.text("trial.allowHdfs"));
            };
            Fix allow = new Fix(
                    words.get(1),
                    Messages.text("trial.allowFlag", DebugPlugin.renderArguments(new String[] {effect}, null)),
                    later -> context.memory().update(memory -> memory.allowedInTrials.add(effect)));
            throw new CoreException(Status.error(words.get(0) + " " + Messages.text("trial.denied")
                    + new Remedies(context)
                            .usersFrame(frames)
                            .map(frame -> "\n\tat " + frame)
                            .orElse("")
                    + context.frontend().offer(allow)));
        });
    }

    @Override
    public CompletableFuture<Verdict> entering(String className, String method, String descriptor) {
        return decide((verdict, monitor) -> stops.inMethod(className, method, descriptor));
    }

    @Override
    public CompletableFuture<Verdict> rebuilding(int splits, long bytes) {
        return decide((verdict, monitor) -> {
            String problem = Messages.text("trial.rebuild", splits, FileUtils.byteCountToDisplaySize(bytes));
            verdict.notes.add(problem);
            if (bytes > SMALL_BYTES || bytes == 0) {
                context.require(Question.Kind.REBUILD, problem, monitor);
            }
        });
    }

    @Override
    public CompletableFuture<Verdict> failing(String exception, Culprit culprit) {
        return decide((verdict, monitor) -> {
            RecordTest test = new RecordTest(context.project(), culprit);
            String words = CulpritWords.of(culprit)
                    + (test.isPossible()
                            ? context.frontend()
                                    .link(Messages.text("trial.saveTest"), later -> listener.saved(test.save(later)))
                            : "");
            (exception.isEmpty() ? verdict.lastWords : verdict.notes).add(words);
            if (!exception.isEmpty()) {
                listener.throwing(context.launch());
                stops.atException(exception);
            }
        });
    }

    @Override
    void settle(IProgressMonitor monitor) throws CoreException {
        stops.remove();
    }
}
