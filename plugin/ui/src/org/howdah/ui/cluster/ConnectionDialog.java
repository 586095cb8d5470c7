package org.howdah.ui.cluster;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.IMessageProvider;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.ISharedImages;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Cluster;
import org.howdah.core.health.ConnectionTest;
import org.howdah.core.health.Finding;
import org.howdah.ui.FormDialog;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** Test Connection: each step as it ends, and under the list all that the chosen step has to say. */
final class ConnectionDialog extends FormDialog {
    private static final int AGAIN = IDialogConstants.CLIENT_ID;
    private final Consumer<Cluster> accept;
    private Cluster cluster;
    private Table steps;
    private Text details;
    private Button fix;
    private ProgressBar progress;
    private Object round = new Object();

    /** The consumer gets the cluster with each fix that the user accepts. */
    ConnectionDialog(Shell parent, Cluster cluster, Consumer<Cluster> accept) {
        super(parent, Messages.text("test.title"), "");
        this.cluster = cluster;
        this.accept = accept;
    }

    @Override
    protected void fill(Composite form) {
        steps = new Table(form, SWT.BORDER | SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .span(3, 1)
                .hint(convertWidthInCharsToPixels(100), convertHeightInCharsToPixels(17))
                .applyTo(steps);
        new TableColumn(steps, SWT.NONE).setWidth(convertWidthInCharsToPixels(26));
        new TableColumn(steps, SWT.NONE).setWidth(convertWidthInCharsToPixels(70));
        steps.addListener(SWT.Selection, event -> describe());
        details = new Text(form, SWT.BORDER | SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL);
        GridDataFactory.fillDefaults()
                .span(3, 1)
                .hint(convertWidthInCharsToPixels(100), convertHeightInCharsToPixels(7))
                .applyTo(details);
        progress = Forms.field(new ProgressBar(form, SWT.INDETERMINATE), 2);
        fix = Forms.button(
                form,
                "",
                () -> selected().flatMap(Finding::fix).ifPresent(chosen -> {
                    cluster = chosen.fixed();
                    accept.accept(cluster);
                    start();
                }));
        form.addDisposeListener(event -> Job.getJobManager().cancel(round));
        start();
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, AGAIN, Messages.text("test.again"), false);
        createButton(parent, OK, IDialogConstants.CLOSE_LABEL, true);
    }

    @Override
    protected void buttonPressed(int button) {
        if (button == AGAIN) {
            start();
        } else {
            super.buttonPressed(button);
        }
    }

    private void start() {
        Job.getJobManager().cancel(round);
        Object current = new Object();
        round = current;
        steps.removeAll();
        describe();
        progress.setVisible(true);
        setMessage(Messages.text("test.running", cluster.name()));
        Cluster tested = cluster;
        Tasks.job(
                        Messages.text("test.title"),
                        monitor -> {
                            try {
                                ConnectionTest.run(tested, finding -> later(current, () -> add(finding)), monitor);
                            } finally {
                                boolean cancelled = monitor.isCanceled();
                                later(current, () -> finish(cancelled));
                            }
                        },
                        current)
                .schedule();
    }

    private void later(Object itsRound, Runnable work) {
        Workbench.later(() -> {
            if (itsRound == round && !steps.isDisposed()) {
                work.run();
            }
        });
    }

    private void add(Finding finding) {
        TableItem row = new TableItem(steps, SWT.NONE);
        row.setData(finding);
        row.setText(
                new String[] {finding.step(), finding.text().lines().findFirst().orElse("")});
        row.setImage(
                switch (finding.grade()) {
                    case GOOD -> JFaceResources.managerFor(steps).get(Workbench.icon("good"));
                    case UNKNOWN -> Workbench.shared(ISharedImages.IMG_OBJS_INFO_TSK);
                    case WARNING -> Workbench.shared(ISharedImages.IMG_OBJS_WARN_TSK);
                    case FAILED -> Workbench.shared(ISharedImages.IMG_OBJS_ERROR_TSK);
                });
        if (finding.grade().compareTo(selected().map(Finding::grade).orElse(Finding.Grade.UNKNOWN)) > 0) {
            steps.setSelection(row);
            describe();
        }
    }

    private void finish(boolean cancelled) {
        progress.setVisible(false);
        Finding.Grade worst = Stream.of(steps.getItems())
                .map(row -> ((Finding) row.getData()).grade())
                .max(Comparator.naturalOrder())
                .orElse(Finding.Grade.GOOD);
        if (cancelled) {
            setMessage(Messages.text("test.cancelled"));
        } else if (worst == Finding.Grade.FAILED) {
            setMessage(Messages.text("test.failed"), IMessageProvider.ERROR);
        } else if (worst == Finding.Grade.WARNING) {
            setMessage(Messages.text("test.warned"), IMessageProvider.WARNING);
        } else {
            setMessage(Messages.text("test.passed"));
        }
    }

    private void describe() {
        details.setText(selected().map(Finding::text).orElse(""));
        Optional<Finding.Fix> offered = selected().flatMap(Finding::fix);
        fix.setText(offered.map(Finding.Fix::label).orElse(""));
        fix.setVisible(offered.isPresent());
        fix.requestLayout();
    }

    private Optional<Finding> selected() {
        return Stream.of(steps.getSelection())
                .map(row -> (Finding) row.getData())
                .findFirst();
    }
}
