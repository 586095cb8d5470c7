package org.howdah.core.templates;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragment;
import org.eclipse.jdt.core.JavaCore;
import org.howdah.core.launch.TestLaunches;
import org.howdah.core.project.JavaProjects;
import org.howdah.core.project.ProjectPom;

/** Where a package's tests go, and the JUnit that they use. */
final class TestFolder {
    private static final String JUNIT_5 = "org.junit.jupiter.api.Test";
    private static final IClasspathAttribute[] FOR_TESTS = {
        JavaCore.newClasspathAttribute(IClasspathAttribute.TEST, "true")
    };

    private final IJavaProject project;
    private final String packageName;
    private final IPath folder;

    TestFolder(IPackageFragment main) throws CoreException {
        project = main.getJavaProject();
        packageName = main.getElementName();
        IPath sources = main.getParent().getPath();
        folder = Stream.of(project.getRawClasspath())
                .filter(entry -> entry.getEntryKind() == IClasspathEntry.CPE_SOURCE
                        && entry.isTest()
                        && !entry.getPath().lastSegment().equals("resources"))
                .map(IClasspathEntry::getPath)
                .findFirst()
                .orElse(project.getPath()
                        .append(sources.toString().endsWith("/src/main/java") ? "src/test/java" : "test"));
    }

    IPackageFragment target() {
        return project.getPackageFragmentRoot(resource()).getPackageFragment(packageName);
    }

    boolean usesJunit4() throws CoreException {
        return project.findType(JUNIT_5) == null && project.findType("org.junit.Test") != null;
    }

    /** Test code is marked as such, so that it stays out of runs and jars. */
    void create() throws CoreException {
        JavaProjects.createFolder(resource());
        List<IClasspathEntry> entries = new ArrayList<>(List.of(project.getRawClasspath()));
        if (entries.stream().noneMatch(entry -> entry.getPath().equals(folder))) {
            entries.replaceAll(this::withoutTests);
            entries.add(
                    1,
                    JavaCore.newSourceEntry(
                            folder, null, null, project.getPath().append("bin-test"), FOR_TESTS));
        }
        if (project.findType(JUNIT_5) == null && !usesJunit4()) {
            // Before Hadoop 1, whose JUnit 3 would stop the test runner.
            entries.add(
                    (int) entries.stream()
                            .takeWhile(entry -> entry.getEntryKind() == IClasspathEntry.CPE_SOURCE)
                            .count(),
                    JavaCore.newContainerEntry(
                            IPath.fromPortableString("org.eclipse.jdt.junit.JUNIT_CONTAINER/5"),
                            null,
                            FOR_TESTS,
                            false));
            ProjectPom.addDependency(project.getProject(), "org.junit.jupiter:junit-jupiter:5.11.3", true);
        }
        project.setRawClasspath(entries.toArray(IClasspathEntry[]::new), null);
        TestLaunches.watch();
    }

    /** A project's root may be its source folder. */
    private IClasspathEntry withoutTests(IClasspathEntry entry) {
        if (entry.getEntryKind() != IClasspathEntry.CPE_SOURCE
                || !entry.getPath().isPrefixOf(folder)) {
            return entry;
        }
        IPath[] excluded = Stream.concat(
                        Stream.of(entry.getExclusionPatterns()),
                        Stream.of(folder.makeRelativeTo(entry.getPath()).addTrailingSeparator()))
                .toArray(IPath[]::new);
        return JavaCore.newSourceEntry(
                entry.getPath(),
                entry.getInclusionPatterns(),
                excluded,
                entry.getOutputLocation(),
                entry.getExtraAttributes());
    }

    private IFolder resource() {
        return project.getProject().getFolder(folder.removeFirstSegments(1));
    }
}
