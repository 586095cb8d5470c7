package org.howdah.ui.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.cluster.Target;
import org.howdah.core.cluster.Targets;
import org.howdah.core.library.HadoopVersion;
import org.howdah.protocol.SandboxFolder;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;
import org.howdah.ui.cluster.ClusterDialog;

/** Chooses where a job runs. */
final class TargetChooser {
    private final Combo combo;
    private final Label hint;
    private final List<String> ids = new ArrayList<>();

    /** A new cluster starts with the version that the supplier gives. */
    TargetChooser(Composite form, Supplier<HadoopVersion> version, Runnable changed) {
        combo = Forms.combo(form, Messages.text("target.label"), SWT.READ_ONLY, 1);
        Forms.button(
                form,
                Messages.text("target.add"),
                () -> ClusterDialog.add(form.getShell(), version.get()).ifPresent(cluster -> {
                    select(cluster.id());
                    changed.run();
                }));
        hint = Forms.hint(form, "");
        combo.addListener(SWT.Selection, event -> {
            describe();
            changed.run();
        });
    }

    String id() {
        return ids.get(combo.getSelectionIndex());
    }

    /**
     * A cluster that this workspace lacks stays selected, so that looking at a teammate's launch does not change it.
     */
    void select(String id) {
        ids.clear();
        combo.removeAll();
        try {
            for (Target target : Targets.all(HadoopVersion.DEFAULT)) {
                // A launch has one Sandbox, which follows its project.
                if (!(target instanceof SandboxTarget) || target.id().equals(SandboxTarget.ID)) {
                    ids.add(target.id());
                    combo.add(target.name());
                }
            }
        } catch (CoreException e) {
            ILog.get().log(e.getStatus());
        }
        if (!ids.contains(id)) {
            ids.add(id);
            combo.add(Messages.text("target.missing", id));
        }
        combo.select(ids.indexOf(id));
        describe();
    }

    private void describe() {
        hint.setText(Messages.text(
                switch (id()) {
                    case Local.ID -> "target.localHint";
                    case SandboxTarget.ID -> SandboxFolder.HAS_YARN ? "target.sandboxHint" : "target.windowsHint";
                    default -> "target.clusterHint";
                }));
    }
}
