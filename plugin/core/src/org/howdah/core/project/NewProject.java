package org.howdah.core.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.howdah.core.Failures;
import org.howdah.core.checks.Suppression;
import org.howdah.core.library.HadoopLibraries;
import org.howdah.core.library.HadoopLibrary;
import org.howdah.core.library.HadoopVersion;

/**
 * Makes a Map/Reduce project, whole or not at all.
 *
 * @param folder where it lies; empty for the workspace
 */
public record NewProject(
        String name, Optional<Path> folder, HadoopVersion version, Optional<Example> example, boolean withPom) {
    /** Fails where the project would replace, or mix with, something that exists. */
    public void validate() throws CoreException {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        IStatus nameStatus = workspace.validateName(name, IResource.PROJECT);
        if (!nameStatus.isOK()) {
            throw new CoreException(nameStatus);
        }
        if (workspace.getRoot().getProject(name).exists()) {
            throw Failures.of("project.exists", name);
        }
        if (!location().isAbsolute()) {
            throw Failures.of("project.relative");
        }
        String[] contents = location().toFile().list();
        if (contents == null ? Files.exists(location()) : contents.length > 0) {
            throw Failures.of("project.folderInUse", location());
        }
    }

    public IJavaProject create(IProgressMonitor monitor) throws CoreException {
        SubMonitor progress = SubMonitor.convert(monitor, 10);
        validate();
        HadoopLibrary library = HadoopLibraries.client(version, progress.split(9));
        int javaLevel = library.javaLevel();
        IJavaProject project =
                JavaCore.create(ResourcesPlugin.getWorkspace().getRoot().getProject(name));
        JavaCore.run(
                inWorkspace -> {
                    // Again, since the download took time, and a failure below deletes the folder.
                    validate();
                    boolean whole = false;
                    try {
                        JavaProjects.create(project, folder);
                        fill(project, library, javaLevel, inWorkspace);
                        whole = true;
                    } finally {
                        if (!whole) {
                            project.getProject().delete(true, true, null);
                        }
                    }
                },
                progress.split(1));
        return project;
    }

    private void fill(IJavaProject project, HadoopLibrary library, int javaLevel, IProgressMonitor monitor)
            throws CoreException {
        IProject resource = project.getProject();
        String sources = withPom ? "src/main/java" : "src";
        JavaProjects.createFolder(resource.getFolder(sources));
        project.setRawClasspath(
                new IClasspathEntry[] {JavaCore.newSourceEntry(project.getPath().append(sources))},
                project.getPath().append("bin"),
                null);
        JavaLevel.set(project, javaLevel);
        Suppression.allowTokens(project);
        HadoopSupport.bind(project, library);
        if (withPom) {
            ProjectPom.write(resource, library, example);
        }
        if (example.isPresent()) {
            example.get().addTo(project.getPackageFragmentRoot(resource.getFolder(sources)), monitor);
        }
    }

    private Path location() {
        return folder.orElseGet(() ->
                ResourcesPlugin.getWorkspace().getRoot().getLocation().toPath().resolve(name));
    }
}
