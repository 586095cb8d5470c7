package org.howdah.ui.project;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IExportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.ide.IDE;
import org.howdah.core.files.TargetFile;
import org.howdah.core.launch.JarExport;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;
import org.howdah.ui.browser.BrowserView;

/** File, Export, Hadoop Job Jar. */
public final class ExportWizard extends Wizard implements IExportWizard {
    private ExportPage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle(Messages.text("export.window"));
        setNeedsProgressMonitor(true);
        page = new ExportPage(Optional.ofNullable(Adapters.adapt(selection.getFirstElement(), IResource.class))
                .map(IResource::getProject));
    }

    @Override
    public void addPages() {
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        JarExport export = page.request();
        if (Files.exists(export.jar())
                && Workbench.ask(
                                getWindowTitle(),
                                Messages.text("export.replace", export.jar()),
                                Messages.text("export.replaceButton"),
                                IDialogConstants.CANCEL_LABEL)
                        != 0) {
            return false;
        }
        return IDE.saveAllEditors(
                        new IResource[] {ResourcesPlugin.getWorkspace().getRoot()}, true)
                && Workbench.run(getContainer(), Messages.text("export.failed"), monitor -> {
                    String clashes = export.write(
                            export.project().getProject().getLocation().toPath(), monitor);
                    BrowserView.changed(List.of(TargetFile.local(export.jar())));
                    if (!clashes.isEmpty()) {
                        Workbench.later(() -> MessageDialog.openWarning(
                                Workbench.shell(),
                                getWindowTitle(),
                                clashes + "\n\n" + Messages.text("export.clashAdvice")));
                    }
                });
    }
}
