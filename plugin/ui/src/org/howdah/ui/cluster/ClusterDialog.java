package org.howdah.ui.cluster;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.howdah.core.cluster.Cluster;
import org.howdah.core.cluster.Targets;
import org.howdah.core.library.HadoopVersion;
import org.howdah.ui.FormDialog;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** Adds or edits a cluster. */
public final class ClusterDialog extends FormDialog {
    private final boolean isNew;
    private Cluster cluster;
    private Text name;
    private Text folder;
    private Combo version;
    private Button readOnly;

    private ClusterDialog(Shell parent, Cluster cluster, boolean isNew) {
        super(
                parent,
                Messages.text(isNew ? "cluster.addTitle" : "cluster.editTitle"),
                Messages.text("cluster.description"));
        this.cluster = cluster;
        this.isNew = isNew;
    }

    public static Optional<Cluster> add(Shell parent, HadoopVersion version) {
        ClusterDialog dialog = new ClusterDialog(parent, new Cluster("", "", version.name(), false), true);
        return dialog.open() == OK ? Optional.of(dialog.cluster) : Optional.empty();
    }

    static void edit(Shell parent, Cluster cluster) {
        new ClusterDialog(parent, cluster, false).open();
    }

    @Override
    protected void fill(Composite form) {
        name = Forms.text(form, Messages.text("cluster.name"), 2);
        name.setText(cluster.name());
        // Launches name their cluster.
        name.setEnabled(isNew);
        folder = Forms.folder(form, Messages.text("cluster.folder"));
        folder.setText(cluster.folder());
        version = Forms.combo(form, Messages.text("hadoop.version"), SWT.DROP_DOWN, 2);
        HadoopVersion.OFFERED.forEach(version::add);
        version.setText(cluster.hadoopVersion());
        readOnly = Forms.checkBox(form, Messages.text("cluster.readOnly"));
        readOnly.setSelection(cluster.readOnly());
    }

    @Override
    protected void okPressed() {
        Cluster edited = new Cluster(
                name.getText().strip(),
                folder.getText().strip(),
                version.getText().strip(),
                readOnly.getSelection());
        if (Workbench.run(
                PlatformUI.getWorkbench().getProgressService(),
                getShell().getText(),
                monitor -> Targets.save(edited, isNew))) {
            cluster = edited;
            super.okPressed();
        }
    }
}
