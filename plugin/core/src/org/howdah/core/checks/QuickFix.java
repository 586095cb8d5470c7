package org.howdah.core.checks;

import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.PerformChangeOperation;

/** A change that cures a mistake. It is worked out only when it is asked for. */
public record QuickFix(String label, Recipe recipe) {
    /** Makes the edits. */
    public interface Recipe {
        void apply(Edits edits) throws CoreException;
    }

    public Change change() throws CoreException {
        Edits edits = new Edits();
        recipe.apply(edits);
        return edits.change(label);
    }

    /** A file with unsaved changes stays unsaved. */
    public void apply(IProgressMonitor monitor) throws CoreException {
        Change change = change();
        change.initializeValidationData(new NullProgressMonitor());
        ResourcesPlugin.getWorkspace().run(new PerformChangeOperation(change), monitor);
    }
}
