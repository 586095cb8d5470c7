package org.howdah.ui.browser;

import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.files.Location;

/** Makes a job's local output appear in the Package Explorer too. */
final class WorkspaceRefresh {
    private WorkspaceRefresh() {}

    static void around(Location output) throws CoreException {
        if (output.isLocal()) {
            for (IContainer folder : ResourcesPlugin.getWorkspace()
                    .getRoot()
                    .findContainersForLocationURI(output.localFile().toUri())) {
                if (folder.getType() == IResource.FOLDER && folder.getProject().isOpen()) {
                    folder.refreshLocal(IResource.DEPTH_INFINITE, null);
                }
            }
        }
    }
}
