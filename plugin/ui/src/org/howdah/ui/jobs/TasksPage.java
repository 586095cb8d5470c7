package org.howdah.ui.jobs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.action.Action;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.TableColumn;
import org.howdah.core.jobs.JobEntry;
import org.howdah.core.jobs.Jobs;
import org.howdah.core.jobs.Timeline;
import org.howdah.protocol.Attempt;
import org.howdah.protocol.JobState;
import org.howdah.ui.Grid;
import org.howdah.ui.LogConsole;
import org.howdah.ui.Looks;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;
import org.howdah.ui.trial.Debugging;

/** A job's attempts on a timeline, and their logs. */
final class TasksPage {
    private static final List<String> LOGS = List.of("stdout", "stderr", "syslog");

    final Grid<Attempt> grid;
    private final Supplier<JobEntry> job;
    private final TableColumn axis;
    private Timeline timeline = new Timeline(List.of(), 0);

    TasksPage(Composite page, Supplier<JobEntry> job) {
        this.job = job;
        grid = new Grid<>(page, attempt -> attempt.id);
        grid.icon(attempt -> Optional.of(Looks.icon(attempt.state, grid.table)));
        grid.column(Messages.text("jobs.attempt"), 22, SWT.LEFT, TasksPage::nameOf);
        axis = grid.column("", 38, SWT.LEFT, attempt -> "");
        grid.bar(attempt -> new Grid.Bar(
                timeline.left(attempt),
                timeline.width(attempt),
                attempt.state == JobState.FAILED || timeline.remark(attempt).isEmpty()
                        ? Looks.color(attempt.state)
                        : Looks.ORANGE));
        grid.column(Messages.text("jobs.duration"), 11, SWT.RIGHT, attempt -> Looks.duration(timeline.millis(attempt)));
        grid.column(
                Messages.text("jobs.records"),
                15,
                SWT.RIGHT,
                attempt -> attempt.records < 0 ? "" : Looks.number(attempt.records));
        grid.bar(attempt -> new Grid.Bar(0, timeline.load(attempt), Looks.BLUE));
        grid.column(Messages.text("jobs.remark"), 62, SWT.LEFT, this::remarkOn);
        grid.column(Messages.text("jobs.host"), 16, SWT.LEFT, attempt -> attempt.host);
        grid.menu(menu -> grid.selection().stream()
                .findFirst()
                .ifPresent(attempt -> actions(attempt).forEach(menu::add)));
        grid.table.addListener(
                SWT.DefaultSelection,
                event -> grid.selection().stream()
                        .findFirst()
                        .flatMap(attempt -> actions(attempt).stream()
                                .filter(Action::isEnabled)
                                .findFirst())
                        .ifPresent(Action::run));
        new Label(page, SWT.NONE)
                .setText(
                        " " + (job.get().isLocal() ? Messages.text("jobs.localHint") : Messages.text("jobs.logsHint")));
    }

    void show(Timeline newer) {
        timeline = newer;
        axis.setText(
                timeline.millis() == 0
                        ? Messages.text("jobs.timeline")
                        : Messages.text("jobs.timelineOf", Looks.duration(timeline.millis())));
        grid.show(timeline.attempts());
    }

    private static String nameOf(Attempt attempt) {
        String[] parts = attempt.id.split("_");
        int task = Integer.parseInt(parts[parts.length - 2]);
        int retry = Integer.parseInt(parts[parts.length - 1]);
        String name = attempt.isMap() ? Messages.text("jobs.mapTask", task) : Messages.text("jobs.reduceTask", task);
        return retry == 0 ? name : Messages.text("jobs.retry", name, retry + 1);
    }

    private String remarkOn(Attempt attempt) {
        if (attempt.state == JobState.SUCCEEDED || attempt.state == JobState.RUNNING) {
            return timeline.remark(attempt);
        }
        return attempt.diagnostics.lines().findFirst().orElse(Looks.text(attempt.state));
    }

    private List<Action> actions(Attempt attempt) {
        JobEntry owner = job.get();
        Action failure = Workbench.action(
                Messages.text("jobs.showFailure"), () -> LogConsole.show(attempt.id, attempt.diagnostics));
        failure.setEnabled(!attempt.diagnostics.isEmpty());
        Action debug = Workbench.action(Messages.text("replay.title"), () -> Debugging.failedTask(owner, attempt));
        debug.setEnabled(attempt.state == JobState.FAILED);
        List<Action> actions = new ArrayList<>(List.of(failure));
        for (String log : owner.isLocal() ? List.<String>of() : LOGS) {
            String title = log + " (" + attempt.id + ")";
            actions.add(Workbench.action(
                    Messages.text("jobs.openLog", log),
                    () -> Workbench.inBackground(
                            title, monitor -> LogConsole.show(title, Jobs.log(owner, attempt, log, monitor)))));
        }
        actions.add(debug);
        return actions;
    }
}
