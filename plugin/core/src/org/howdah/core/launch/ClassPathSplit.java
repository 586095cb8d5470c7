package org.howdah.core.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IJavaProject;
import org.howdah.core.Failures;
import org.howdah.core.jar.JobContents;
import org.howdah.core.library.HadoopLibraries;
import org.howdah.core.library.HadoopLibrary;
import org.howdah.core.project.HadoopContainer;
import org.howdah.core.run.ProgramFiles;

/** Takes Hadoop out of a launch's class path, and sorts the rest into what is jarred and what is shipped. */
final class ClassPathSplit {
    private ClassPathSplit() {}

    static ProgramFiles split(
            String[][] classAndModulePath, IJavaProject project, HadoopLibrary hadoop, List<Path> clusterJars)
            throws CoreException {
        List<HadoopLibrary> libraries = new ArrayList<>(List.of(hadoop));
        Map<Path, Path> classFolderBySource = new HashMap<>();
        for (IJavaProject each : ProjectBuild.withDependencies(project)) {
            // A project that this one depends on may have another Hadoop.
            HadoopContainer.versionIn(each).flatMap(HadoopLibraries::present).ifPresent(libraries::add);
            SourceFolder.of(each)
                    .forEach(folder -> classFolderBySource.put(
                            folder.sources().getLocation().toPath(), folder.classFolder()));
        }
        List<Path> classPath = Stream.of(classAndModulePath)
                .flatMap(Stream::of)
                .map(Path::of)
                .distinct()
                .filter(entry ->
                        Files.exists(entry) && libraries.stream().noneMatch(library -> library.replaces(entry)))
                .toList();
        JobContents contents = new JobContents(
                classPath.stream().filter(Files::isDirectory).toList(),
                classPath.stream()
                        .filter(entry -> Files.isRegularFile(entry) && !JobContents.isTestLibrary(entry))
                        .toList());
        try {
            return new ProgramFiles(classPath, contents.withUsed(hadoop.lackingFrom(clusterJars)), classFolderBySource);
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }
}
