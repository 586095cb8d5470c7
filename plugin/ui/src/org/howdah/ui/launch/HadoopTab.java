package org.howdah.ui.launch;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.jdt.launching.JavaRuntime;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.howdah.core.cluster.Local;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.core.library.HadoopVersion;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;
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
        Forms.field(new Label(form, SWT.WRAP), 3).setText(Messages.text("tab.properties"));
        properties = new Text(form, SWT.BORDER | SWT.MULTI | SWT.V_SCROLL | SWT.H_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).span(3, 1).applyTo(properties);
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
            properties.setText(
                    new TreeMap<>(configuration.getAttribute(LaunchSettings.PROPERTIES, Map.<String, String>of()))
                            .entrySet().stream()
                                    .map(property -> property.getKey() + "=" + property.getValue())
                                    .collect(Collectors.joining("\n")));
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
        Map<String, String> parsed = new TreeMap<>();
        lines().map(line -> line.split("=", 2))
                .filter(parts -> parts.length == 2)
                .forEach(parts -> parsed.put(parts[0].strip(), parts[1].strip()));
        configuration.setAttribute(LaunchSettings.PROPERTIES, parsed.isEmpty() ? null : parsed);
    }

    @Override
    public boolean isValid(ILaunchConfiguration configuration) {
        Optional<String> bad =
                lines().filter(line -> !line.matches("[^=\\s-][^=\\s]*\\s*=.*")).findFirst();
        setErrorMessage(bad.isEmpty() ? null : Messages.text("tab.badProperty", bad.get()));
        return bad.isEmpty();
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

    private Stream<String> lines() {
        return properties.getText().lines().map(String::strip).filter(line -> !line.isEmpty());
    }
}
