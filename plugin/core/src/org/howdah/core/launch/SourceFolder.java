package org.howdah.core.launch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;

/** A folder of a project's main code, and the folder on disk that it compiles to. */
public record SourceFolder(IContainer sources, Path classFolder) {
    static List<SourceFolder> of(IJavaProject project) throws CoreException {
        List<SourceFolder> folders = new ArrayList<>();
        for (IClasspathEntry entry : project.getRawClasspath()) {
            if (entry.getEntryKind() == IClasspathEntry.CPE_SOURCE && !entry.isTest()) {
                IContainer sources = container(project, entry.getPath());
                IPath output = Objects.requireNonNullElse(entry.getOutputLocation(), project.getOutputLocation());
                if (sources.exists()) {
                    folders.add(new SourceFolder(
                            sources, container(project, output).getLocation().toPath()));
                }
            }
        }
        return folders;
    }

    /** The files of the main code. */
    public static List<ICompilationUnit> unitsOf(IJavaProject project, IProgressMonitor monitor) throws CoreException {
        List<ICompilationUnit> units = new ArrayList<>();
        for (SourceFolder folder : of(project)) {
            folder.sources().accept(resource -> {
                if (JavaCore.create(resource) instanceof ICompilationUnit unit && unit.exists()) {
                    units.add(unit);
                }
                return !monitor.isCanceled();
            });
        }
        SubMonitor.convert(monitor).checkCanceled();
        return units;
    }

    private static IContainer container(IJavaProject project, IPath path) {
        return path.segmentCount() == 1
                ? project.getProject()
                : project.getProject().getFolder(path.removeFirstSegments(1));
    }
}
