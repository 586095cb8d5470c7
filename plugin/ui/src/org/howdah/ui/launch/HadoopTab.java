package org.howdah.ui.launch;

import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.jdt.launching.JavaRuntime;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.howdah.core.cluster.Local;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.core.library.HadoopVersion;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;
import org.howdah.ui.PropertyLines;
import org.howdah.ui.Workbench;
import org.howdah.ui.project.Projects;

/** The launch's target and Hadoop properties. */
final class HadoopTab extends AbstractLaunchConfigurationTab {
    private TargetChooser target;
    private Text properties;
    private Image image;
    private HadoopVersion version = HadoopVersion.DEFAULT;

    @Override
    public void createControl(Composite parent) {
        Composite form = Forms.form(parent, 8);
        image = JFaceResources.managerFor(form).create(Workbench.icon("howdah"));
        target = new TargetChooser(form, () -> version, this::updateLaunchConfigurationDialog);

        properties = Forms.lines(form, Messages.text("tab.properties"));
        properties.addModifyListener(event -> scheduleUpdateJob());
        setControl(form);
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

            version = Optional.ofNullable(JavaRuntime.getJavaProject(configuration))
                    .map(Projects::versionOf)
                    .orElse(HadoopVersion.DEFAULT);
        } catch (CoreException noProjectYet) {
            // The Main tab reports it.
        }
    }

    @Override
    public void performApply(ILaunchConfigurationWorkingCopy configuration) {
        configuration.setAttribute(LaunchSettings.TARGET, target.id());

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
}
