package org.howdah.ui.jobs;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Control;
import org.howdah.core.Tasks;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/**
 * Reads something again and again, off the UI thread, while a control is in view.
 *
 * @param <T> what it reads
 */
final class Poller<T> {
    private static final int PAUSE_MILLIS = 1000;
    /** A slow cluster is asked less often. */
    private static final int PAUSE_PER_READ = 4;

    private final Control owner;
    private final Supplier<Tasks.Work<T>> work;
    private final Consumer<T> show;
    private final Consumer<String> problem;
    private final Runnable next = this::whenVisible;
    private Job running;
    private boolean stopped;

    /** The problem is empty after each read that succeeds. */
    Poller(Control owner, Supplier<Tasks.Work<T>> work, Consumer<T> show, Consumer<String> problem) {
        this.owner = owner;
        this.work = work;
        this.show = show;
        this.problem = problem;
        owner.addDisposeListener(event -> stop());
    }

    /** Drops a read that is under way. */
    void start() {
        stop();
        stopped = false;
        Tasks.Work<T> read = work.get();
        long began = System.currentTimeMillis();
        running = Tasks.job(Messages.text("jobs.reading"), monitor -> {
            Job self = Job.getJobManager().currentJob();
            try {
                T result = read.run(monitor);
                finish(self, began, () -> {
                    problem.accept("");
                    show.accept(result);
                });
            } catch (CoreException e) {
                finish(self, began, () -> problem.accept(e.getMessage()));
            }
        });
        running.setSystem(true);
        running.schedule();
    }

    void stop() {
        stopped = true;
        owner.getDisplay().timerExec(-1, next);
        if (running != null) {
            running.cancel();
        }
    }

    private void finish(Job job, long began, Runnable result) {
        int pause =
                PAUSE_MILLIS + PAUSE_PER_READ * (int) Math.min(System.currentTimeMillis() - began, PAUSE_MILLIS * 2);
        Workbench.later(() -> {
            if (job == running && !stopped) {
                owner.getDisplay().timerExec(pause, next);
                result.run();
            }
        });
    }

    private void whenVisible() {
        if (owner.isVisible()) {
            start();
        } else {
            owner.getDisplay().timerExec(PAUSE_MILLIS, next);
        }
    }
}
