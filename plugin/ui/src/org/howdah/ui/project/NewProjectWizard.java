package org.howdah.ui.project;

import java.util.function.Function;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.howdah.core.library.HadoopVersion;
import org.howdah.core.project.NewProject;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** File, New, Map/Reduce Project. It stays open, with all its fields, when a download fails or is cancelled. */
public final class NewProjectWizard extends Wizard implements INewWizard {
    public static final String ID = "org.howdah.ui.newProject";

    private final NewProjectPage page = new NewProjectPage();

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle(Messages.text("wizard.window"));
        setNeedsProgressMonitor(true);
    }

    @Override
    public void addPages() {
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        HadoopChooser.Choice hadoop = page.hadoop();
        Function<HadoopVersion, NewProject> request = page.request();
        return Workbench.run(
                getContainer(),
                Messages.text("wizard.failed"),
                monitor -> createAndShow(request.apply(hadoop.resolve()), monitor));
    }

    /** Makes the project, and opens its example's driver. */
    public static void createAndShow(NewProject request, IProgressMonitor monitor) throws CoreException {
        IJavaProject project = request.create(monitor);
        IType driver = request.example().isPresent()
                ? project.findType(request.example().get().mainClass())
                : null;
        Workbench.show(driver == null ? project : driver);
    }
}
