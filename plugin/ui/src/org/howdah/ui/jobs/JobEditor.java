package org.howdah.ui.jobs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.actions.ActionFactory;
import org.howdah.core.Tasks;
import org.howdah.core.jobs.CounterRow;
import org.howdah.core.jobs.JobEntry;
import org.howdah.core.jobs.JobHistory;
import org.howdah.core.jobs.JobPlaces;
import org.howdah.core.jobs.Jobs;
import org.howdah.core.jobs.Timeline;
import org.howdah.protocol.Attempt;
import org.howdah.protocol.JobInfo;
import org.howdah.protocol.JobState;
import org.howdah.ui.Banner;
import org.howdah.ui.Forms;
import org.howdah.ui.Grid;
import org.howdah.ui.Looks;
import org.howdah.ui.Messages;
import org.howdah.ui.ReadOnlyEditor;
import org.howdah.ui.Workbench;

/** One job: its state and paths, over its tasks, counters and configuration. It follows a job that runs. */
public final class JobEditor extends ReadOnlyEditor {
    private static final String ID = "org.howdah.ui.job";
    private static final int PATHS_SHOWN = 3;

    private volatile JobEntry job;
    private Map<String, String> configuration = Map.of();
    private List<String> paths = List.of();
    private Label summary;
    private Link places;
    private Banner problem;
    private Banner failure;
    private final List<Button> buttons = new ArrayList<>();
    private CTabFolder tabs;
    private TasksPage tasks;
    private Grid<CounterRow> counters;
    private Text filter;
    private Grid<Map.Entry<String, String>> settings;
    private Poller<Snapshot> poller;

    private record Snapshot(JobEntry job, Map<String, String> configuration, Timeline timeline, String problem) {}

    static void open(JobEntry job) {
        try {
            Workbench.window().getActivePage().openEditor(new JobInput(job), ID);
        } catch (PartInitException e) {
            ILog.get().log(e.getStatus());
        }
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) {
        setSite(site);
        setInput(input);
        setPartName(input.getName());
        job = ((JobInput) input).job;
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        createHeader(parent);
        failure = new Banner(parent, ISharedImages.IMG_OBJS_ERROR_TSK);
        problem = new Banner(parent, ISharedImages.IMG_OBJS_WARN_TSK);
        tabs = new CTabFolder(parent, SWT.BOTTOM | SWT.FLAT);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(tabs);
        tasks = new TasksPage(tab(Messages.text("jobs.tasks")), () -> job);
        counters = CounterComparison.grid(tab(Messages.text("jobs.counters")), List.of(Messages.text("jobs.value")));
        counters.column("", 1, SWT.LEFT, row -> "");
        createSettings(tab(Messages.text("jobs.configuration")));
        tabs.setSelection(0);
        getEditorSite()
                .getActionBars()
                .setGlobalActionHandler(ActionFactory.COPY.getId(), Workbench.action("", JobEditor::copy));
        List.of(tasks.grid, counters, settings).forEach(grid -> grid.table.setData(grid));
        showJob();
        poller = new Poller<>(parent, this::reader, this::show, problem::show);
        Runnable reported = () -> {
            JobEntry now = JobHistory.get().current(job);
            Workbench.later(() -> follow(now));
        };
        JobHistory.addListener(reported);
        parent.addDisposeListener(event -> JobHistory.removeListener(reported));
        poller.start();
    }

    @Override
    public void setFocus() {
        tabs.getSelection().getControl().setFocus();
    }

    /** All editors of this kind share one handler. */
    private static void copy() {
        Control focus = Workbench.shell().getDisplay().getFocusControl();
        Workbench.copy(focus != null && focus.getData() instanceof Grid<?> grid ? grid.selectedText() : "");
    }

    private void createHeader(Composite parent) {
        Composite header = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(header);
        List<Action> actions = JobActions.of(job);
        GridLayoutFactory.swtDefaults()
                .numColumns(1 + actions.size())
                .spacing(6, 0)
                .applyTo(header);
        summary = new Label(header, SWT.NONE);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(summary);
        IntStream.range(0, actions.size())
                .forEach(index -> buttons.add(Forms.button(
                        header,
                        actions.get(index).getText(),
                        () -> JobActions.of(job).get(index).run())));
        places = new Link(header, SWT.NONE);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .span(1 + actions.size(), 1)
                .applyTo(places);
        places.addListener(SWT.Selection, event -> JobActions.show(job, paths.get(Integer.parseInt(event.text))));
    }

    private Composite tab(String title) {
        Composite page = new Composite(tabs, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(page);
        CTabItem tab = new CTabItem(tabs, SWT.NONE);
        tab.setText(title);
        tab.setControl(page);
        return page;
    }

    private void createSettings(Composite page) {
        filter = new Text(page, SWT.SEARCH | SWT.ICON_CANCEL);
        filter.setMessage(Messages.text("browser.filter"));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(filter);
        filter.addModifyListener(event -> showSettings());
        settings = new Grid<>(page, Map.Entry::getKey);
        settings.column(Messages.text("jobs.key"), 62, SWT.LEFT, Map.Entry::getKey);
        settings.column(
                Messages.text("jobs.value"),
                70,
                SWT.LEFT,
                setting -> setting.getValue().strip().replaceAll("\\s*\\R\\s*", " "));
    }

    private Tasks.Work<Snapshot> reader() {
        JobEntry known = job;
        Map<String, String> knownSettings = configuration;
        return monitor -> {
            JobEntry now = Jobs.refresh(known, monitor);
            Map<String, String> found = knownSettings;
            List<Attempt> attempts = List.of();
            String trouble = "";
            try {
                found = found.isEmpty() ? Jobs.configuration(now, monitor) : found;
            } catch (CoreException e) {
                // Another user's settings are often private, and the tasks are not.
                trouble = Messages.text("jobs.noConfiguration", e.getMessage());
            }
            try {
                attempts = Jobs.attempts(now, found, monitor);
            } catch (CoreException e) {
                trouble = e.getMessage();
            }
            return new Snapshot(now, found, new Timeline(attempts, System.currentTimeMillis()), trouble);
        };
    }

    /** A driver's reports come sooner than the next poll. */
    private void follow(JobEntry now) {
        if (!tabs.isDisposed() && now != job) {
            boolean changed = now.info().state != job.info().state;
            job = now;
            showJob();
            if (changed) {
                poller.start();
            }
        }
    }

    private void show(Snapshot snapshot) {
        // One more look after the end, since the last tasks' reports come a little later.
        if (job.info().state.isOver()
                && !snapshot.timeline.attempts().isEmpty()
                && snapshot.timeline.attempts().stream().allMatch(attempt -> attempt.state.isOver())) {
            poller.stop();
        }
        job = snapshot.job;
        if (!configuration.equals(snapshot.configuration)) {
            configuration = snapshot.configuration;
            showSettings();
        }
        problem.show(snapshot.problem);
        tasks.show(snapshot.timeline);
        showJob();
    }

    private void showJob() {
        JobInfo info = job.info();
        summary.setText(LegacyActionTools.escapeMnemonics(Stream.of(
                        Looks.text(info.state),
                        Looks.duration(job.millis()),
                        info.state == JobState.RUNNING
                                ? Messages.text(
                                        "jobs.progress",
                                        Math.round(info.mapProgress * 100),
                                        Math.round(info.reduceProgress * 100))
                                : "",
                        info.id,
                        info.user)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  \u00b7  "))));
        failure.show(
                info.state == JobState.FAILED
                        ? info.diagnostics.lines().findFirst().orElse("")
                        : "");
        List<Action> actions = JobActions.of(job);
        IntStream.range(0, actions.size())
                .forEach(index ->
                        buttons.get(index).setEnabled(actions.get(index).isEnabled()));
        List<String> inputs = JobPlaces.inputs(job, configuration);
        List<String> all = Stream.concat(inputs.stream(), JobPlaces.outputs(job, configuration).stream())
                .toList();
        if (!all.equals(paths)) {
            paths = all;
            places.setText(
                    (links("jobs.input", 0, inputs.size()) + "     " + links("jobs.output", inputs.size(), all.size()))
                            .strip());
            places.requestLayout();
        }
        counters.show(CounterRow.of(List.of(job)));
    }

    private String links(String key, int from, int to) {
        String links = IntStream.range(from, to)
                .limit(PATHS_SHOWN)
                .mapToObj(index -> "<a href=\"%d\">%s</a>"
                        .formatted(
                                index,
                                LegacyActionTools.escapeMnemonics(JobPlaces.display(paths.get(index)))
                                        .replace('<', '\u2039')))
                .collect(Collectors.joining(", "));
        return from == to ? "" : Messages.text(key, links + (to - from > PATHS_SHOWN ? ", ..." : ""));
    }

    private void showSettings() {
        String wanted = filter.getText().strip().toLowerCase(Locale.ROOT);
        settings.show(configuration.entrySet().stream()
                .filter(setting -> setting.toString().toLowerCase(Locale.ROOT).contains(wanted))
                .sorted(Map.Entry.comparingByKey())
                .toList());
    }
}
