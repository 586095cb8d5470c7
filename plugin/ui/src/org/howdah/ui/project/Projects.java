package org.howdah.ui.project;

import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.launching.JavaRuntime;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.swt.widgets.Shell;
import org.howdah.core.library.HadoopVersion;
import org.howdah.core.project.HadoopSupport;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** What the property page and Add Hadoop Support both do with a project. */
public final class Projects {
    private Projects() {}

    /** The version to propose. */
    public static HadoopVersion versionOf(IJavaProject project) {
        try {
            return HadoopSupport.versionOf(project).orElse(HadoopVersion.DEFAULT);
        } catch (CoreException unreadable) {
            return HadoopVersion.DEFAULT;
        }
    }

    public static HadoopVersion versionOf(ILaunchConfiguration launch) throws CoreException {
        return Optional.ofNullable(JavaRuntime.getJavaProject(launch))
                .map(Projects::versionOf)
                .orElse(HadoopVersion.DEFAULT);
    }

    static boolean apply(IJavaProject project, HadoopChooser.Choice hadoop, Shell shell) {
        return Workbench.run(
                new ProgressMonitorDialog(shell),
                Messages.text("support.failed"),
                monitor -> HadoopSupport.apply(project, hadoop.resolve(), monitor));
    }
}
