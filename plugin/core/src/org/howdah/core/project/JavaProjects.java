package org.howdah.core.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;

/** The empty UTF-8 Java project that each of Howdah's projects starts as. */
public final class JavaProjects {
    private JavaProjects() {}

    public static void create(IJavaProject project, Optional<Path> folder) throws CoreException {
        IProject resource = project.getProject();
        IWorkspace workspace = resource.getWorkspace();
        IProjectDescription description = workspace.newProjectDescription(resource.getName());
        IPath usual = workspace.getRoot().getLocation().append(resource.getName());
        folder.map(IPath::fromPath).filter(place -> !place.equals(usual)).ifPresent(description::setLocation);
        resource.create(description, null);
        resource.open(null);
        resource.setDefaultCharset(UTF_8.name(), null);
        description.setNatureIds(new String[] {JavaCore.NATURE_ID});
        resource.setDescription(description, null);
    }

    /** With its parents, where they are missing. */
    public static void createFolder(IContainer container) throws CoreException {
        if (container instanceof IFolder folder && !folder.exists()) {
            createFolder(folder.getParent());
            folder.create(true, true, null);
        }
    }
}
