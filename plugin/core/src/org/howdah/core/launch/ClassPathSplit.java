package org.howdah.core.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.howdah.core.Failures;
import org.howdah.core.jar.JobContents;
import org.howdah.core.jar.LibraryClash;
import org.howdah.core.library.HadoopLibraries;
import org.howdah.core.library.HadoopLibrary;
import org.howdah.core.library.HadoopVersion;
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
        Set<Path> provided = new HashSet<>();
        for (IJavaProject each : ProjectBuild.withDependencies(project)) {
            // A project that this one depends on may have another Hadoop.
            HadoopContainer.versionIn(each).flatMap(HadoopLibraries::present).ifPresent(libraries::add);
            Stream.of(each.getResolvedClasspath(true))
                    .filter(ClassPathSplit::isProvided)
                    .forEach(entry -> provided.add(entry.getPath().toPath()));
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
        Map<Boolean, List<Path>> byIsOptional = classPath.stream()
                .filter(entry -> Files.isRegularFile(entry) && !JobContents.isTestLibrary(entry))
                .collect(
                        Collectors.partitioningBy(jar -> provided.contains(jar) || HadoopVersion.isShadedRuntime(jar)));
        try {
            JobContents own = new JobContents(
                            classPath.stream().filter(Files::isDirectory).toList(), byIsOptional.get(false))
                    .withUsed(byIsOptional.get(true));
            List<LibraryClash> clashes = LibraryClash.find(
                    own,
                    Stream.concat(hadoop.jars().stream(), clusterJars.stream())
                            .distinct()
                            .toList());
            return new ProgramFiles(
                    classPath, own.withUsed(hadoop.lackingFrom(clusterJars)), classFolderBySource, clashes);
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }

    /** Such a jar is mostly one that Hadoop's POM brought, so it is shipped only where the code uses it. */
    private static boolean isProvided(IClasspathEntry entry) {
        return Stream.of(entry.getExtraAttributes())
                .anyMatch(attribute -> attribute.getName().equals("maven.scope")
                        && attribute.getValue().equals("provided"));
    }
}
