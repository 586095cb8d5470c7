package org.howdah.ui.browser;

import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.files.Location;

/** Makes a change on the local disk appear in the Package Explorer too. */
final class WorkspaceRefresh {
    private WorkspaceRefresh() {}

    static void under(Location changed) throws CoreException {
        if (changed.isLocal()) {
            // A folder's handle finds a file of its name too.
            for (IContainer folder : ResourcesPlugin.getWorkspace()
                    .getRoot()
                    .findContainersForLocationURI(changed.localFile().toUri())) {
                if (folder.getType() != IResource.ROOT && folder.getProject().isOpen()) {
                    folder.refreshLocal(IResource.DEPTH_INFINITE, null);
                }
            }
        }
    }
}
