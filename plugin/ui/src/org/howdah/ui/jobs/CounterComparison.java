package org.howdah.ui.jobs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.howdah.core.jobs.CounterRow;
import org.howdah.core.jobs.JobEntry;
import org.howdah.core.jobs.Jobs;
import org.howdah.ui.FormDialog;
import org.howdah.ui.Grid;
import org.howdah.ui.Looks;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** Two jobs' counters side by side, the older job first. */
final class CounterComparison extends FormDialog {
    private final List<JobEntry> jobs;

    private CounterComparison(List<JobEntry> jobs) {
        super(
                Workbench.shell(),
                Messages.text("jobs.compareTitle"),
                jobs.stream()
                        .map(job ->
                                "%s, %s (%s)".formatted(job.info().name, Looks.time(job.info().started), job.info().id))
                        .collect(Collectors.joining("\n")));
        this.jobs = jobs;
        setShellStyle(getShellStyle() & ~SWT.APPLICATION_MODAL);
        setBlockOnOpen(false);
    }

    static void open(List<JobEntry> chosen) {
        Workbench.inBackground(Messages.text("jobs.compareTitle"), monitor -> {
            List<JobEntry> jobs = new ArrayList<>();
            for (JobEntry job : chosen) {
                jobs.add(Jobs.refresh(job, monitor));
            }
            jobs.sort(Comparator.comparingLong(job -> job.info().started));
            Workbench.later(() -> new CounterComparison(jobs).open());
        });
    }

    /** A table of counters, with a column of values for each title. */
    static Grid<CounterRow> grid(Composite parent, List<String> titles) {
        Grid<CounterRow> grid = new Grid<>(parent, row -> List.of(row.group(), row.name()));
        grid.column(Messages.text("jobs.group"), 30, SWT.LEFT, CounterRow::group);
        grid.column(Messages.text("jobs.counter"), 44, SWT.LEFT, CounterRow::name);
        IntStream.range(0, titles.size())
                .forEach(job -> grid.column(
                        titles.get(job),
                        17,
                        SWT.RIGHT,
                        row -> row.values().get(job).stream()
                                .mapToObj(Looks::number)
                                .findFirst()
                                .orElse("")));
        return grid;
    }

    @Override
    protected void fill(Composite form) {
        Grid<CounterRow> grid = grid(
                form, jobs.stream().map(job -> Looks.time(job.info().started)).toList());
        grid.column(
                Messages.text("jobs.change"),
                17,
                SWT.RIGHT,
                row -> row.change() == 0 ? "" : (row.change() > 0 ? "+" : "") + Looks.number(row.change()));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .span(3, 1)
                .hint(convertWidthInCharsToPixels(128), convertHeightInCharsToPixels(28))
                .applyTo(grid.table);
        grid.show(CounterRow.of(jobs));
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, IDialogConstants.CLOSE_LABEL, true);
    }
}
