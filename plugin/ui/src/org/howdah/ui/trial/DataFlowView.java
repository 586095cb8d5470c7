package org.howdah.ui.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.launching.JavaRuntime;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.part.ViewPart;
import org.howdah.core.launch.HadoopLaunch;
import org.howdah.core.run.TrialRun;
import org.howdah.core.trial.FlowWords;
import org.howdah.core.trial.TrialPlan;
import org.howdah.protocol.Flow;
import org.howdah.protocol.JobState;
import org.howdah.protocol.Trial;
import org.howdah.ui.Forms;
import org.howdah.ui.Help;
import org.howdah.ui.LogConsole;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;
import org.osgi.framework.FrameworkUtil;

/** Shows what a sample of the input becomes at each stage of a program's jobs. */
public final class DataFlowView extends ViewPart {
    public static final String ID = "org.howdah.ui.dataFlow";
    private static final String RECORDS = "records";
    private static final String ON_SAVE = "refreshOnSave";

    private final Previews previews = new Previews(this::add, this::finish);
    private final IResourceChangeListener saves = event -> Workbench.later(new Saves(event.getDelta())::refresh);
    private final List<Flow> flows = new ArrayList<>();
    private ILaunchConfiguration configuration;
    private Previews.Outcome outcome = new Previews.Outcome("", "", Optional.empty());
    private int wantedJob;
    private Combo jobs;
    private Spinner records;
    private Button onSave;
    private Button refresh;
    private boolean running;
    private OutcomeBanner banner;
    private FlowPage page;

    public static void preview(ILaunchConfiguration configuration) {
        try {
            DataFlowView view =
                    (DataFlowView) Workbench.window().getActivePage().showView(ID);
            view.configuration = configuration;
            view.saveAndRefresh();
        } catch (PartInitException e) {
            ILog.get().log(e.getStatus());
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Help.attach(parent, Messages.text("help.flow"));
        createBar(parent);
        banner = new OutcomeBanner(parent);
        page = new FlowPage(parent);
        page.records.menu(menu -> {
            Action debug = Workbench.action(Messages.text("flow.debugTitle"), this::debug);
            debug.setEnabled(debugging().isPresent());
            menu.add(debug);
        });
        page.records.table.addListener(SWT.DefaultSelection, event -> debug());
        IActionBars bars = getViewSite().getActionBars();
        bars.setGlobalActionHandler(
                ActionFactory.COPY.getId(), Workbench.action("", () -> Workbench.copy(page.records.selectedText())));
        bars.setGlobalActionHandler(ActionFactory.REFRESH.getId(), Workbench.action("", this::saveAndRefresh));
        bars.getMenuManager()
                .add(Workbench.action(
                        Messages.text("flow.output"), () -> LogConsole.show(getPartName(), outcome.output())));
        bars.getMenuManager().add(Workbench.action(Messages.text("flow.forget"), this::forget));
        showJobs(Messages.text("flow.empty"));
        ResourcesPlugin.getWorkspace().addResourceChangeListener(saves, IResourceChangeEvent.POST_CHANGE);
    }

    @Override
    public void setFocus() {
        page.records.table.setFocus();
    }

    @Override
    public void dispose() {
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(saves);
        previews.cancel();
        super.dispose();
    }

    private void createBar(Composite parent) {
        IDialogSettings settings = DialogSettings.getOrCreateSection(
                PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(DataFlowView.class))
                        .getDialogSettings(),
                ID);
        Composite bar = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        GridLayoutFactory.swtDefaults().numColumns(5).margins(4, 2).applyTo(bar);
        jobs = new Combo(bar, SWT.READ_ONLY);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(jobs);
        jobs.addListener(SWT.Selection, event -> {
            wantedJob = jobs.getSelectionIndex();
            page.show(flows.get(wantedJob));
        });
        Forms.label(bar, Messages.text("flow.records"));
        records = new Spinner(bar, SWT.BORDER);
        records.setValues(
                settings.get(RECORDS) == null ? TrialPlan.USUAL_RECORDS : settings.getInt(RECORDS),
                1,
                Trial.MOST_RECORDS,
                0,
                10,
                100);
        records.addListener(SWT.Modify, event -> settings.put(RECORDS, records.getSelection()));
        records.addListener(SWT.DefaultSelection, event -> saveAndRefresh());
        onSave = new Button(bar, SWT.CHECK);
        onSave.setText(Messages.text("flow.onSave"));
        onSave.setToolTipText(Messages.text("flow.onSaveHint"));
        onSave.setSelection(settings.getBoolean(ON_SAVE));
        onSave.addListener(SWT.Selection, event -> settings.put(ON_SAVE, onSave.getSelection()));
        refresh = Forms.button(bar, Messages.text("flow.refresh"), () -> {
            if (running) {
                previews.stop();
            } else {
                saveAndRefresh();
            }
        });
        refresh.setEnabled(false);
    }

    private void saveAndRefresh() {
        project().ifPresent(project -> {
            if (IDE.saveAllEditors(new IResource[] {project}, true)) {
                refresh();
            }
        });
    }

    /** The old picture stays until the new one comes. */
    private void refresh() {
        flows.clear();
        setRunning(true);
        showJobs(Messages.text("flow.job", configuration.getName()) + "...");
        previews.start(configuration, records.getSelection());
    }

    private void add(Flow flow) {
        flows.add(flow);
        if (flows.size() - 1 <= wantedJob || flow.state == JobState.FAILED) {
            page.show(flow);
        }
        banner.show("", Optional.empty());
        showJobs("");
    }

    private void finish(Previews.Outcome ended) {
        outcome = ended;
        setRunning(false);
        if (flows.isEmpty()) {
            page.show(new Flow());
            showJobs(configuration.getName());
        }
        banner.show(ended.problem(), ended.launch());
    }

    private void setRunning(boolean now) {
        running = now;
        refresh.setEnabled(true);
        refresh.setText(now ? Messages.text("flow.stop") : Messages.text("flow.refresh"));
        refresh.requestLayout();
    }

    private void showJobs(String otherwise) {
        jobs.setItems(
                flows.isEmpty()
                        ? new String[] {otherwise}
                        : flows.stream().map(FlowWords::title).toArray(String[]::new));
        jobs.select(Math.max(0, flows.indexOf(page.flow())));
        jobs.setEnabled(!flows.isEmpty());
    }

    private Optional<TrialPlan> debugging() {
        return page.records.selection().stream()
                .findFirst()
                .flatMap(record -> outcome.launch()
                        .flatMap(HadoopLaunch::trial)
                        .flatMap(plan -> plan.debugging(page.flow(), record)));
    }

    private void debug() {
        debugging().ifPresent(Debugging::again);
    }

    private void forget() {
        if (outcome.launch().flatMap(HadoopLaunch::run).orElse(null) instanceof TrialRun run) {
            Workbench.inBackground(Messages.text("flow.forget"), monitor -> run.forgetAllowed());
        }
    }

    private Optional<IProject> project() {
        try {
            return Optional.ofNullable(configuration == null ? null : JavaRuntime.getJavaProject(configuration))
                    .map(IJavaProject::getProject);
        } catch (CoreException closedOrDeleted) {
            banner.show(closedOrDeleted.getMessage(), Optional.empty());
            return Optional.empty();
        }
    }

    /** The files whose content a change of the workspace has replaced. */
    private final class Saves {
        private final List<IFile> files = new ArrayList<>();

        Saves(IResourceDelta delta) {
            SafeRunner.run(() -> delta.accept(change -> {
                if (change.getResource() instanceof IFile file && (change.getFlags() & IResourceDelta.CONTENT) != 0) {
                    files.add(file);
                }
                return !change.getResource().isDerived();
            }));
        }

        /** A run's output changes too, but is open in no editor. */
        void refresh() {
            if (!onSave.isDisposed()
                    && onSave.getSelection()
                    && files.stream()
                            .anyMatch(file -> ResourceUtil.findEditor(getSite().getPage(), file) != null
                                    && project().equals(Optional.of(file.getProject())))) {
                DataFlowView.this.refresh();
            }
        }
    }
}
