package org.howdah.ui.project;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.howdah.core.library.HadoopVersion;
import org.howdah.core.library.InstalledHadoop;
import org.howdah.core.library.LibrarySettings;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;

/** Chooses a Hadoop: a version to get through Maven, or an installed folder. */
public final class HadoopChooser {
    private final Combo version;
    private final Text folder;

    /** What the fields held, for use off the UI thread. */
    public record Choice(String version, String folder) {
        /** An installed folder is remembered for the workspace; a project stores only its version. */
        public HadoopVersion resolve() throws CoreException {
            if (folder.isEmpty()) {
                return HadoopVersion.parse(version);
            }
            Path path = new File(folder).getAbsoluteFile().toPath();
            HadoopVersion installed = InstalledHadoop.read(path).version();
            LibrarySettings.load().with(path).save();
            return installed;
        }
    }

    public HadoopChooser(Composite form, HadoopVersion initial, Runnable changed) {
        version = Forms.combo(form, Messages.text("hadoop.version"), SWT.DROP_DOWN, 2);
        HadoopVersion.OFFERED.forEach(version::add);
        version.setText(initial.name());
        Forms.hint(form, Messages.text("hadoop.versionHint"));
        folder = Forms.folder(form, Messages.text("hadoop.folder"));
        folder.setMessage(Messages.text("hadoop.folderHint"));
        version.addModifyListener(event -> changed.run());
        folder.addModifyListener(event -> {
            version.setEnabled(folder.getText().isBlank());
            changed.run();
        });
    }

    public Choice choice() {
        return new Choice(version.getText(), folder.getText().strip());
    }

    /** Does not look at the disk. */
    public Optional<String> problem() {
        try {
            if (version.getEnabled()) {
                HadoopVersion.parse(version.getText());
            }
            return Optional.empty();
        } catch (CoreException e) {
            return Optional.of(e.getMessage());
        }
    }

    public void show(HadoopVersion chosen) {
        version.setText(chosen.name());
        folder.setText("");
    }
}
