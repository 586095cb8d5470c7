package org.howdah.core.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.howdah.core.Failures;
import org.howdah.core.jar.JobJar;
import org.howdah.core.library.HadoopLibraries;
import org.howdah.core.library.HadoopLibrary;
import org.howdah.core.project.HadoopSupport;
import org.howdah.core.run.ProgramFiles;
import org.howdah.protocol.Program;

/**
 * Writes the jar that a run would submit, for {@code hadoop jar}.
 *
 * @param mainClass empty for a jar that is run with the name of one
 */
public record JarExport(IJavaProject project, Path jar, String mainClass, boolean ownLibraries) {
    public void validate() throws CoreException {
        if (!jar.isAbsolute() || !String.valueOf(jar.getFileName()).endsWith(".jar") || Files.isDirectory(jar)) {
            throw Failures.of("export.badName", jar);
        }
    }

    /**
     * Returns what the user should know of the jar; empty where there is nothing. An old jar stays until the new one is
     * whole.
     */
    public String write(Path workingFolder, IProgressMonitor monitor) throws CoreException {
        validate();
        SubMonitor progress = SubMonitor.convert(monitor, 4);
        HadoopLibrary hadoop = HadoopLibraries.client(HadoopSupport.requireVersion(project), progress.split(1));
        ProjectBuild.requireClean(project, progress.split(1));
        if (!mainClass.isEmpty()
                && !Launchable.find(project.getProject(), progress.split(1))
                        .mainClasses()
                        .contains(mainClass)) {
            throw Failures.of("export.noMain", project.getElementName(), mainClass);
        }
        ProgramFiles files = ClassPathSplit.split(
                new HadoopLaunchDelegate().getClasspathAndModulepath(LaunchSettings.create(project, mainClass, "")),
                project,
                hadoop,
                hadoop.jars());
        if (files.classPath().contains(jar)) {
            throw Failures.of("export.isLibrary", jar);
        }
        Set<Path> data = files.dataAmong(arguments(), workingFolder).collect(Collectors.toCollection(HashSet::new));
        files.copiesOf(jar).forEach(data::add);
        progress.split(1);
        Path draft = jar.resolveSibling("." + jar.getFileName() + "." + UUID.randomUUID());
        try {
            Files.createDirectories(draft);
            data.add(draft);
            ProgramFiles exported = ownLibraries ? files.withOwnLibraries(draft) : files;
            new JobJar(exported.contents(), data).writeRunnable(draft.resolve("job.jar"), mainClass);
            progress.checkCanceled();
            Files.move(draft.resolve("job.jar"), jar, StandardCopyOption.ATOMIC_MOVE);
            return exported.describeClashes();
        } catch (IOException e) {
            throw Failures.disk(e);
        } finally {
            FileUtils.deleteQuietly(draft.toFile());
        }
    }

    /** The usual folders, and those that the project's launches name. */
    private List<String> arguments() throws CoreException {
        List<String> arguments = new ArrayList<>(List.of("input", "output", Program.MAPPED_FOLDER));
        for (ILaunchConfiguration launch : LaunchSettings.of(project, List.of())) {
            arguments.addAll(List.of(DebugPlugin.parseArguments(
                    launch.getAttribute(IJavaLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS, ""))));
        }
        return arguments;
    }
}
