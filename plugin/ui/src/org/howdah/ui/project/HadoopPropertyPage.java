package org.howdah.ui.project;

import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.dialogs.PropertyPage;
import org.howdah.ui.Forms;

/** Changes a project's Hadoop version. */
public final class HadoopPropertyPage extends PropertyPage {
    private HadoopChooser hadoop;
    private HadoopChooser.Choice initial;

    @Override
    protected Control createContents(Composite parent) {
        noDefaultAndApplyButton();
        Composite form = Forms.form(parent, 0);
        hadoop = new HadoopChooser(form, Projects.versionOf(project()), () -> {
            setErrorMessage(hadoop.problem().orElse(null));
            setValid(hadoop.problem().isEmpty());
        });
        initial = hadoop.choice();
        return form;
    }

    @Override
    public boolean performOk() {
        return hadoop == null
                || hadoop.choice().equals(initial)
                || Projects.apply(project(), hadoop.choice(), getShell());
    }

    private IJavaProject project() {
        return JavaCore.create(Adapters.adapt(getElement(), IProject.class));
    }
}
