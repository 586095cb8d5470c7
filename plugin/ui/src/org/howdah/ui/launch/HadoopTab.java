package org.howdah.ui.launch;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Local;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.core.library.HadoopVersion;
import org.howdah.ui.Forms;
import org.howdah.ui.Help;
import org.howdah.ui.Messages;
import org.howdah.ui.PropertyLines;
import org.howdah.ui.Workbench;
import org.howdah.ui.project.Projects;

/** The launch's target, and what fits the program to it. */
final class HadoopTab extends AbstractLaunchConfigurationTab {
    private TargetChooser target;
    private Text mapped;
    private Button ownLibraries;
    private Button tuned;
    private ILaunchConfiguration shown;
    private Text properties;
    private Button password;
    private String login = "";
    private Image image;
    private HadoopVersion version = HadoopVersion.DEFAULT;

    @Override
    public void createControl(Composite parent) {
        Composite form = Forms.form(parent, 8);
        image = JFaceResources.managerFor(form).create(Workbench.icon("howdah"));
        target = new TargetChooser(form, () -> version, () -> {
            showMapped();
            updateLaunchConfigurationDialog();
        });
        mapped = Forms.text(form, Messages.text("tab.mapped"), 2);
        mapped.setMessage("hdfs://master:9000");
        mapped.addModifyListener(event -> scheduleUpdateJob());
        Forms.hint(form, Messages.text("tab.mappedHint"));
        ownLibraries = Forms.checkBox(form, Messages.text("tab.ownLibraries"));
        ownLibraries.addListener(SWT.Selection, event -> updateLaunchConfigurationDialog());

        tuned = Forms.checkBox(form, Messages.text("tab.tuned"));
        tuned.addListener(SWT.Selection, event -> updateLaunchConfigurationDialog());
        password = Forms.button(form, Messages.text("tab.password"), () -> {
            String asked = login;
            Tasks.schedule(Messages.text("password.title"), monitor -> PasswordDialog.ask(asked));
        });
        GridDataFactory.swtDefaults().span(3, 1).applyTo(password);
        properties = Forms.lines(form, Messages.text("tab.properties"));
        properties.addModifyListener(event -> scheduleUpdateJob());
        setControl(form);
        Help.attach(form, Messages.text("help.run"));
    }

    @Override
    public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {
        configuration.setAttribute(LaunchSettings.TARGET, Local.ID);
        LaunchSettings.setRequired(configuration);
    }

    @Override
    public void initializeFrom(ILaunchConfiguration configuration) {
        try {
            target.select(configuration.getAttribute(LaunchSettings.TARGET, Local.ID));
            properties.setText(PropertyLines.text(
                    configuration.getAttribute(LaunchSettings.PROPERTIES, Map.<String, String>of())));

            shown = configuration;
            showMapped();
            ownLibraries.setSelection(configuration.getAttribute(LaunchSettings.OWN_LIBRARIES, false));
            tuned.setSelection(configuration.getAttribute(LaunchSettings.TUNED, true));
            login = configuration.getAttribute(LaunchSettings.DATABASE_LOGIN, "");
            password.setVisible(!login.isEmpty());
            ((GridData) password.getLayoutData()).exclude = login.isEmpty();
            password.requestLayout();
            version = Projects.versionOf(configuration);
        } catch (CoreException noProjectYet) {
            // The Main tab reports it.
        }
    }

    @Override
    public void performApply(ILaunchConfigurationWorkingCopy configuration) {
        configuration.setAttribute(LaunchSettings.TARGET, target.id());

        configuration.setAttribute(LaunchSettings.OWN_LIBRARIES, ownLibraries.getSelection() ? Boolean.TRUE : null);
        configuration.setAttribute(LaunchSettings.TUNED, tuned.getSelection() ? null : Boolean.FALSE);
        try {
            LaunchSettings.setMapped(configuration, List.of(mapped.getText()));
        } catch (CoreException e) {
            ILog.get().log(e.getStatus());
        }
        shown = configuration;
        Map<String, String> parsed = PropertyLines.parse(properties.getText());
        configuration.setAttribute(LaunchSettings.PROPERTIES, parsed.isEmpty() ? null : parsed);
    }

    @Override
    public boolean isValid(ILaunchConfiguration configuration) {
        Optional<String> problem = PropertyLines.problem(properties.getText());
        setErrorMessage(problem.orElse(null));
        return problem.isEmpty();
    }

    @Override
    public boolean canSave() {
        return getErrorMessage() == null;
    }

    @Override
    public String getName() {
        return Messages.text("tab.name");
    }

    @Override
    public String getId() {
        return "org.howdah.ui.hadoopTab";
    }

    @Override
    public Image getImage() {
        return image;
    }

    /** A mapping does not carry over to another target. */
    private void showMapped() {
        try {
            mapped.setText(String.join(", ", LaunchSettings.mapped(shown, target.id())));
        } catch (CoreException e) {
            ILog.get().log(e.getStatus());
        }
    }
}
