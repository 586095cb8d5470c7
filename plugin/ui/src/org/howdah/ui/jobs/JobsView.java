package org.howdah.ui.jobs;

import java.text.NumberFormat;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.ViewPart;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.Target;
import org.howdah.core.cluster.Targets;
import org.howdah.core.jobs.JobEntry;
import org.howdah.core.jobs.JobHistory;
import org.howdah.core.jobs.Jobs;
import org.howdah.core.library.HadoopVersion;
import org.howdah.protocol.JobInfo;
import org.howdah.protocol.JobState;
import org.howdah.ui.Banner;
import org.howdah.ui.Grid;
import org.howdah.ui.Help;
import org.howdah.ui.Looks;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** The Hadoop Jobs view: this workspace's runs, or all the jobs of one target. */
public final class JobsView extends ViewPart {
    public static final String ID = "org.howdah.ui.jobs";

    private final Runnable historyChanged = () -> Workbench.later(this::showRows);
    private final Runnable targetsChanged = () -> Workbench.later(this::reload);
    private List<Target> targets = List.of();
    private List<JobEntry> others = List.of();
    private Optional<JobHistory> history = Optional.empty();
    private Combo scope;
    private Button ownOnly;
    private Text filter;
    private Banner problem;
    private Grid<JobEntry> grid;
    private Poller<Found> poller;

    private record Found(JobHistory history, List<Target> targets, List<JobEntry> others, String problem) {}

    @Override
    public void createPartControl(Composite parent) {
        Help.attach(parent, Messages.text("help.jobs"));
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(8, 2).applyTo(parent);
        scope = new Combo(parent, SWT.READ_ONLY);
        scope.add(Messages.text("jobs.workspace"));
        scope.select(0);
        ownOnly = new Button(parent, SWT.CHECK);
        ownOnly.setText(Messages.text("jobs.ownOnly"));
        ownOnly.setSelection(true);
        filter = new Text(parent, SWT.SEARCH | SWT.ICON_CANCEL);
        filter.setMessage(Messages.text("browser.filter"));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(filter);
        grid = new Grid<>(parent, JobEntry::key);
        addColumns();
        problem = new Banner(parent, ISharedImages.IMG_OBJS_ERROR_TSK);
        grid.menu(menu -> JobActions.fill(menu, grid.selection()));
        grid.table.addListener(SWT.DefaultSelection, event -> grid.selection().forEach(JobEditor::open));
        getViewSite()
                .getActionBars()
                .setGlobalActionHandler(
                        ActionFactory.COPY.getId(), Workbench.action("", () -> Workbench.copy(grid.selectedText())));
        scope.addListener(SWT.Selection, event -> reload());
        ownOnly.addListener(SWT.Selection, event -> reload());
        filter.addModifyListener(event -> showRows());
        poller = new Poller<>(parent, this::reader, this::show, text -> {});
        JobHistory.addListener(historyChanged);
        Targets.addListener(targetsChanged);
        reload();
    }

    @Override
    public void setFocus() {
        grid.table.setFocus();
    }

    @Override
    public void dispose() {
        JobHistory.removeListener(historyChanged);
        Targets.removeListener(targetsChanged);
        super.dispose();
    }

    private void addColumns() {
        grid.icon(job -> Optional.of(Looks.icon(job.info().state, grid.table)));
        grid.column(Messages.text("jobs.name"), 24, SWT.LEFT, job -> job.info().name);
        grid.column(Messages.text("jobs.state"), 12, SWT.LEFT, job -> Looks.text(job.info().state));
        addProgress(Messages.text("jobs.map"), info -> info.mapProgress);
        addProgress(Messages.text("jobs.reduce"), info -> info.reduceProgress);
        grid.column(Messages.text("jobs.duration"), 11, SWT.RIGHT, job -> Looks.duration(job.millis()));
        grid.column(Messages.text("jobs.started"), 14, SWT.LEFT, job -> Looks.time(job.info().started));
        grid.column(Messages.text("jobs.target"), 12, SWT.LEFT, this::targetOf);
        grid.column(Messages.text("locations.user"), 10, SWT.LEFT, job -> job.info().user);
        grid.column(Messages.text("jobs.id"), 30, SWT.LEFT, job -> job.info().id);
    }

    private void addProgress(String title, ToDoubleFunction<JobInfo> progress) {
        ToDoubleFunction<JobEntry> share =
                job -> job.info().state == JobState.SUCCEEDED ? 1 : progress.applyAsDouble(job.info());
        grid.column(
                title, 9, SWT.CENTER, job -> NumberFormat.getPercentInstance().format(share.applyAsDouble(job)));
        grid.bar(job -> new Grid.Bar(0, share.applyAsDouble(job), Looks.color(job.info().state)));
    }

    private String targetOf(JobEntry job) {
        return targets.stream()
                .filter(target -> target.id().equals(job.targetId()))
                .map(Target::name)
                .findFirst()
                .orElse(job.targetId());
    }

    private Optional<Target> chosen() {
        return scope.getSelectionIndex() < 1
                ? Optional.empty()
                : Optional.of(targets.get(scope.getSelectionIndex() - 1));
    }

    private void reload() {
        if (!scope.isDisposed()) {
            others = List.of();
            problem.show("");
            ownOnly.setEnabled(
                    chosen().filter(target -> !(target instanceof Local)).isPresent());
            showRows();
            poller.start();
        }
    }

    private Tasks.Work<Found> reader() {
        Optional<String> targetId = chosen().map(Target::id);
        boolean own = ownOnly.getSelection();
        return monitor -> {
            List<Target> all = Targets.all(HadoopVersion.DEFAULT);
            // What is on disk is shown before any cluster answers.
            Found stored = new Found(JobHistory.get(), all, List.of(), "");
            Workbench.later(() -> showStored(stored));
            List<JobEntry> listed = List.of();
            try {
                for (Target target : all) {
                    if (!(target instanceof Local) && targetId.equals(Optional.of(target.id()))) {
                        listed = Jobs.onCluster(target, own, monitor);
                    }
                }
                Jobs.followAdrift(targetId, monitor);
                return new Found(stored.history, all, listed, "");
            } catch (CoreException e) {
                return new Found(stored.history, all, listed, e.getMessage());
            }
        };
    }

    private void showStored(Found found) {
        if (scope.isDisposed() || found.targets.equals(targets)) {
            return;
        }
        history = Optional.of(found.history);
        Optional<String> before = chosen().map(Target::id);
        targets = found.targets;
        scope.setItems(Stream.concat(
                        Stream.of(Messages.text("jobs.workspace")),
                        targets.stream().map(Target::name))
                .toArray(String[]::new));
        scope.select(1 + targets.stream().map(Target::id).toList().indexOf(before.orElse("")));
        scope.requestLayout();
        showRows();
    }

    private void show(Found found) {
        others = found.others;
        problem.show(found.problem);
        showRows();
    }

    private void showRows() {
        if (scope.isDisposed()) {
            return;
        }
        Optional<Target> target = chosen();
        String wanted = filter.getText().strip().toLowerCase(Locale.ROOT);
        grid.show(Stream.concat(history.map(JobHistory::all).orElse(List.of()).stream(), others.stream())
                .filter(job ->
                        target.isEmpty() || job.targetId().equals(target.get().id()))
                .filter(job -> wanted.isEmpty()
                        || String.join(
                                        "\n",
                                        job.info().name,
                                        job.info().id,
                                        job.info().user,
                                        Looks.text(job.info().state))
                                .toLowerCase(Locale.ROOT)
                                .contains(wanted))
                .sorted(Comparator.comparingLong((JobEntry job) -> job.info().started)
                        .reversed())
                .toList());
    }
}
