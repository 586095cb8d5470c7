package org.howdah.ui.trial;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.IStreamsProxy;
import org.howdah.core.Tasks;
import org.howdah.core.launch.HadoopLaunch;
import org.howdah.core.trial.TrialListener;
import org.howdah.core.trial.TrialPlan;
import org.howdah.protocol.Flow;
import org.howdah.protocol.JobState;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** Runs the previews of one view, one at a time. A new one ends the one before. */
final class Previews {
    private static final int LAST_LINES = 6;
    private static final String OWN_LINE = "[Howdah] ";

    private final Consumer<Flow> flows;
    private final Consumer<Outcome> outcomes;
    private Job running;

    /**
     * How a preview ended.
     *
     * @param problem empty where nothing went wrong
     */
    record Outcome(String problem, String output, Optional<HadoopLaunch> launch) {}

    /** Both are called on the UI thread, and only for the newest preview. */
    Previews(Consumer<Flow> flows, Consumer<Outcome> outcomes) {
        this.flows = flows;
        this.outcomes = outcomes;
    }

    void start(ILaunchConfiguration configuration, int records) {
        cancel();
        AtomicReference<Job> self = new AtomicReference<>();
        Consumer<Runnable> show = work -> Workbench.later(() -> {
            if (running == self.get()) {
                work.run();
            }
        });
        List<JobState> states = new CopyOnWriteArrayList<>();
        TrialPlan plan = TrialPlan.preview(configuration, records, new TrialListener() {
            @Override
            public void flow(Flow flow) {
                states.add(flow.state);
                show.accept(() -> flows.accept(flow));
            }
        });
        running = Tasks.job(Messages.text("flow.job", configuration.getName()), monitor -> {
            Outcome outcome = run(plan, states, SubMonitor.convert(monitor));
            show.accept(() -> outcomes.accept(outcome));
        });
        self.set(running);
        running.schedule();
    }

    /** The outcome still comes. */
    void stop() {
        if (running != null && running.cancel()) {
            outcomes.accept(stopped());
            running = null;
        }
    }

    void cancel() {
        if (running != null) {
            running.cancel();
            running = null;
        }
    }

    private static Outcome run(TrialPlan plan, List<JobState> states, IProgressMonitor monitor) {
        try {
            HadoopLaunch launch = plan.start(monitor);
            try {
                Tasks.await(launch.process().ended(), monitor);
            } finally {
                if (!launch.isTerminated()) {
                    launch.terminate();
                }
            }
            IStreamsProxy streams = launch.process().getStreamsProxy();
            String errors = streams.getErrorStreamMonitor().getContents();
            String output = streams.getOutputStreamMonitor().getContents() + errors;
            boolean well =
                    launch.process().getExitValue() == 0 && !states.isEmpty() && !states.contains(JobState.FAILED);
            return new Outcome(well ? "" : lastWords(output, states.isEmpty()), output, Optional.of(launch));
        } catch (CoreException e) {
            return new Outcome(e.getMessage(), "", Optional.empty());
        } catch (OperationCanceledException e) {
            return stopped();
        }
    }

    private static Outcome stopped() {
        return new Outcome(Messages.text("flow.stopped"), "", Optional.empty());
    }

    private static String lastWords(String output, boolean noJob) {
        if (output.contains(OWN_LINE)) {
            return output.substring(output.lastIndexOf(OWN_LINE) + OWN_LINE.length());
        }
        List<String> lines = output.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("\t") && !line.contains(" INFO "))
                .toList();
        return (noJob ? Messages.text("flow.noJob") : Messages.text("flow.badStatus")) + "\n"
                + String.join("\n", lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size()));
    }
}
