package org.howdah.ui.launch;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.howdah.core.cluster.Local;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.core.launch.Launchable;
import org.howdah.ui.FormDialog;
import org.howdah.ui.Forms;
import org.howdah.ui.Help;
import org.howdah.ui.Messages;
import org.howdah.ui.browser.PathPicker;
import org.howdah.ui.project.Projects;

/** Asks what a run cannot know: the arguments, the target and, where there are several, the main class. */
final class RunDialog extends FormDialog {
    private final Launchable launchable;
    private final Start start;
    private Combo mainClass;
    private Text arguments;
    private TargetChooser target;

    RunDialog(Shell parent, Launchable launchable, Start start) {
        super(parent, start.title(), Messages.text("run.description"));
        this.launchable = launchable;
        this.start = start;
    }

    @Override
    protected void fill(Composite form) {
        Help.attach(getShell(), Messages.text("help.run"));
        mainClass = Forms.combo(form, Messages.text("run.mainClass"), SWT.READ_ONLY, 2);
        launchable.mainClasses().forEach(mainClass::add);
        mainClass.select(0);
        mainClass.setEnabled(mainClass.getItemCount() > 1);
        arguments = Forms.text(form, Messages.text("run.arguments"), 1);
        Forms.button(
                form,
                Messages.text("run.pick"),
                () -> PathPicker.argument(
                                getShell(),
                                target.id(),
                                Projects.versionOf(launchable.project()),
                                Optional.ofNullable(launchable
                                                .project()
                                                .getProject()
                                                .getLocation())
                                        .map(IPath::toPath))
                        .ifPresent(path -> Arguments.insert(arguments, path)));
        Forms.hint(form, Messages.text("run.argumentsHint"));
        target = new TargetChooser(form, () -> Projects.versionOf(launchable.project()), () -> {});
        mainClass.addListener(SWT.Selection, event -> showSaved());
        showSaved();
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, start.button(), true);
        createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
    }

    @Override
    protected void okPressed() {
        try {
            ILaunchConfigurationWorkingCopy configuration = configuration();
            configuration.setAttribute(IJavaLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS, arguments.getText());
            configuration.setAttribute(LaunchSettings.TARGET, target.id());
            ILaunchConfiguration saved = configuration.doSave();
            super.okPressed();
            start.launch(saved);
        } catch (CoreException e) {
            setErrorMessage(e.getMessage());
        }
    }

    private void showSaved() {
        try {
            ILaunchConfiguration configuration = configuration();
            arguments.setText(configuration.getAttribute(IJavaLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS, ""));
            target.select(configuration.getAttribute(LaunchSettings.TARGET, Local.ID));
        } catch (CoreException e) {
            setErrorMessage(e.getMessage());
        }
    }

    private ILaunchConfigurationWorkingCopy configuration() throws CoreException {
        IJavaProject project = launchable.project();
        List<ILaunchConfiguration> saved = LaunchSettings.of(project, List.of(mainClass.getText()));
        String proposed = project.getProject().getFolder("input").exists() ? "input output" : "";
        return saved.isEmpty()
                ? LaunchSettings.create(project, mainClass.getText(), proposed)
                : saved.get(0).getWorkingCopy();
    }
}
