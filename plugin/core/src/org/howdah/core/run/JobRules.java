package org.howdah.core.run;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.Failures;
import org.howdah.core.Messages;
import org.howdah.core.cluster.Bridges;
import org.howdah.core.files.Location;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.JobState;
import org.howdah.protocol.Place;
import org.howdah.protocol.Verdict;

/** Applies the rules of a run to each job. Calls come one at a time; a refusal is an exception. */
final class JobRules {
    private final RunContext run;
    private final Whereabouts whereabouts;
    private final Inputs inputs;
    private final Outputs outputs;
    private final Packaging packaging;
    private final Set<Location> read = new HashSet<>();
    private final Map<String, SubmittedJob> jobs = new LinkedHashMap<>();

    JobRules(RunContext run, Packaging packaging) {
        this.run = run;
        this.whereabouts = new Whereabouts(run);
        this.inputs = new Inputs(run);
        this.outputs = new Outputs(run);
        this.packaging = packaging;
    }

    void changing(Place fileSystem, IProgressMonitor monitor) throws CoreException {
        whereabouts.requireChangeAllowed(fileSystem, monitor);
    }

    void submitting(JobPlan plan, Verdict verdict, IProgressMonitor monitor) throws CoreException {
        String where = whereabouts.admit(plan, monitor);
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

    void outputExists(JobPlan plan, Verdict verdict, IProgressMonitor monitor) throws CoreException {
        Place place = Objects.requireNonNull(plan.output);
        Location output = Location.parse(place.uri);
        if (plan.inputs.stream().anyMatch(input -> output.contains(Location.parse(input.uri)))) {
            throw Failures.of("output.isInput", output);
        }
        boolean wasRead = read.stream().anyMatch(input -> input.contains(output) || output.contains(input));
        verdict.notes.add(outputs.makeRoom(place, plan.user, wasRead, monitor));
    }

    void starting(JobPlan plan, String id) {
        SubmittedJob job = new SubmittedJob(id, plan);
        jobs.put(id, job);
        Place output = plan.output;
        if (output != null) {
            outputs.started(output, job);
        }
    }

    void ended(String id, JobState state, Verdict verdict) {
        SubmittedJob job = jobs.get(id);
        // A program may also poll jobs that are not its own.
        if (job == null) {
            return;
        }
        job.ended(state);
        Place output = job.plan.output;
        if (state != JobState.SUCCEEDED) {
            verdict.notes.add(Messages.text(state == JobState.FAILED ? "job.failed" : "job.killed", job.plan.name));
        } else if (output == null) {
            verdict.notes.add(Messages.text("job.succeeded", job.plan.name));
        } else {
            verdict.notes.add(Messages.text("job.succeededWithOutput", job.plan.name, Location.parse(output.uri)));
        }
        if (output != null) {
            run.frontend().showOutput(run.target(), Location.parse(output.uri));
        }
    }

    /** Called when the program has ended, and again where the user's Terminate comes after that. */
    void settle(boolean kill, IProgressMonitor monitor) throws CoreException {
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

    private void kill(SubmittedJob job, IProgressMonitor monitor) throws CoreException {
        monitor.subTask(Messages.text("job.killing", job.id));
        try {
            Bridges.of(run.target(), monitor)
                    .call(bridge -> bridge.kill(job.plan.user, job.id, job.plan.clusterSettings), monitor);
        } catch (CoreException e) {
            throw Failures.caused(e, "job.notKilled", job.id, e.getMessage());
        }
        job.ended(JobState.KILLED);
        run.frontend().note(Messages.text("job.killedOnCluster", job.id));
    }
}
