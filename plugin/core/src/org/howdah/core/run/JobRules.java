package org.howdah.core.run;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.Failures;
import org.howdah.core.Messages;
import org.howdah.core.cluster.Bridges;
import org.howdah.core.files.Location;
import org.howdah.core.jobs.LiveJob;
import org.howdah.core.project.HadoopSupport;
import org.howdah.protocol.Attempt;
import org.howdah.protocol.JobInfo;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.JobState;
import org.howdah.protocol.Place;
import org.howdah.protocol.Verdict;

/** Applies the rules of a run to each job. Calls come one at a time; a refusal is an exception. */
final class JobRules {
    private final RunContext run;
    private final Whereabouts whereabouts;
    private final Preflight preflight;
    private final Inputs inputs;
    private final Outputs outputs;
    private final Packaging packaging;
    private final Set<Location> read = new HashSet<>();
    private final Advice advice;
    private final Map<String, SubmittedJob> jobs = new ConcurrentSkipListMap<>();

    JobRules(RunContext run, Packaging packaging, Advice advice) {
        this.advice = advice;
        this.run = run;
        this.whereabouts = new Whereabouts(run);
        this.preflight = new Preflight(run, Preflight.takeOverruling(run));
        this.inputs = new Inputs(run, preflight);
        this.outputs = new Outputs(run);
        this.packaging = packaging;
    }

    List<String> firstNotes(List<String> mappedAddresses) {
        return Stream.concat(
                        mappedAddresses.isEmpty() ? Stream.empty() : Stream.of(whereabouts.mapped(mappedAddresses)),
                        advice.beforeStart().stream())
                .toList();
    }

    /** May be called at any time. */
    Optional<LiveJob> recordOf(String id) {
        return Optional.ofNullable(jobs.get(id)).map(job -> job.record);
    }

    void dead(String address, String finding, Verdict verdict, IProgressMonitor monitor) throws CoreException {
        verdict.notes.add(whereabouts.map(address, finding, monitor));
    }

    void changing(Place fileSystem, IProgressMonitor monitor) throws CoreException {
        whereabouts.requireChangeAllowed(fileSystem, monitor);
    }

    void submitting(JobPlan plan, Verdict verdict, IProgressMonitor monitor) throws CoreException {
        String where = whereabouts.admit(plan, monitor);
        advice.beforeSubmission(plan);
        verdict.notes.addAll(preflight.check(plan, monitor));
        verdict.notes.addAll(JobFolderCheck.require(plan, run.target(), monitor));
        verdict.notes.addAll(inputs.provide(plan, monitor));
        verdict.notes.add(0, where);
        Place output = plan.output;
        plan.inputs.forEach(input -> read.add(Location.parse(input.uri).withoutGlob()));
        Stream.concat(plan.inputs.stream(), Stream.ofNullable(output))
                .flatMap(place -> inputs.projectCopy(Location.parse(place.uri).withoutGlob(), plan).stream())
                .forEach(packaging::leaveOut);
        packaging.attach(plan, verdict);
        if (output != null) {
            outputs.claimIfFree(output, plan.user, monitor);
        }
    }

    void tooLarge(JobPlan plan, Map<String, Integer> limits, Verdict verdict) throws CoreException {
        verdict.notes.addAll(preflight.tooLarge(plan, limits));
    }

    void outputExists(JobPlan plan, Verdict verdict, IProgressMonitor monitor) throws CoreException {
        Place place = requireSeparateOutput(plan);
        Location output = Location.parse(place.uri);
        boolean wasRead = read.stream().anyMatch(input -> input.contains(output) || output.contains(input));
        verdict.notes.add(outputs.makeRoom(place, plan.user, wasRead, monitor));
    }

    /** An output folder that holds an input cannot be put out of the way. */
    static Place requireSeparateOutput(JobPlan plan) throws CoreException {
        Place place = Objects.requireNonNull(plan.output);
        Location output = Location.parse(place.uri);
        if (plan.inputs.stream().anyMatch(input -> output.contains(Location.parse(input.uri)))) {
            throw Failures.of("output.isInput", output);
        }
        return place;
    }

    void starting(JobPlan plan, String id) throws CoreException {
        SubmittedJob job = new SubmittedJob(id, plan, new LiveJob(id, plan, run.target(), run.launch()));
        jobs.put(id, job);
        Place output = plan.output;
        if (output != null) {
            outputs.started(output, job);
        }
    }

    void ended(JobInfo info, Verdict verdict, IProgressMonitor monitor) throws CoreException {
        SubmittedJob job = jobs.get(info.id);
        if (info.state == JobState.FAILED && info.diagnostics.contains("AM Container")) {
            explainMaster(job, info, verdict, monitor);
        }
        JobState state = info.state;
        job.ended(state);
        Place output = job.plan.output;
        if (output != null) {
            run.frontend().showOutput(run.target(), Location.parse(output.uri));
        }
        job.record.report(info);
        if (state != JobState.SUCCEEDED) {
            verdict.notes.add(Messages.text(state == JobState.FAILED ? "job.failed" : "job.killed", job.plan.name));

        } else if (output == null) {
            verdict.notes.add(Messages.text("job.succeeded", job.plan.name));
        } else {
            verdict.notes.add(Messages.text("job.succeededWithOutput", job.plan.name, Location.parse(output.uri)));
        }
        if (state == JobState.FAILED) {
            String failure = job.record.firstFailure().orElse(info.diagnostics);
            String replay = offerReplay(job, failure);
            new Postmortem(run)
                    .explain(failure, job.plan, monitor)
                    .forEach(words -> verdict.lastWords.add(words + replay));
            verdict.lastWords.addAll(advice.afterFailure(failure));
        }
    }

    /** Called when the program has ended, and again where the user's Terminate comes after that. */
    void settle(boolean kill, IProgressMonitor monitor) throws CoreException {
        jobs.values().forEach(job -> job.record.leave());
        for (SubmittedJob job : jobs.values()) {
            if (job.isOver()) {
                continue;
            }
            if (kill) {
                kill(job, monitor);
            } else {
                run.frontend().note(Messages.text("job.left", job.id));
            }
        }
        outputs.settle(monitor);
    }

    /** A task's failure ends with its attempt's id. */
    private String offerReplay(SubmittedJob job, String failure) throws CoreException {
        Matcher id = Pattern.compile("attempt_\\w+_[mr]_\\d+_\\d+$").matcher(failure);
        if (!id.find() || HadoopSupport.requireVersion(run.project()).isClassic()) {
            return "";
        }
        Attempt attempt = new Attempt(id.group());
        attempt.diagnostics = failure;
        return run.frontend().offerReplay(job.record.entry(), attempt);
    }

    private void kill(SubmittedJob job, IProgressMonitor monitor) throws CoreException {
        monitor.subTask(Messages.text("job.killing", job.id));
        try {
            Bridges.of(run.target(), monitor).call(bridge -> bridge.kill(job.address()), monitor);
        } catch (CoreException e) {
            throw Failures.caused(e, "job.notKilled", job.id, e.getMessage());
        }
        job.ended(JobState.KILLED);
        job.record.report(JobState.KILLED);
        run.frontend().note(Messages.text("job.killedOnCluster", job.id));
    }

    private void explainMaster(SubmittedJob job, JobInfo info, Verdict verdict, IProgressMonitor monitor) {
        try {
            String cause =
                    Bridges.of(run.target(), monitor).call(bridge -> bridge.masterFailure(job.address()), monitor);
            if (!cause.isEmpty()) {
                verdict.notes.add(Messages.text("job.masterFailed", cause));
                info.diagnostics = cause + "\n" + info.diagnostics;
            }
        } catch (CoreException e) {
            verdict.notes.add(Messages.text("job.noMasterLog", e.getMessage()));
        }
    }
}
