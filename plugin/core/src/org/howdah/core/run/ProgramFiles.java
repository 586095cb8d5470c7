package org.howdah.core.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;
import org.howdah.core.Messages;
import org.howdah.core.jar.ClassSurvey;
import org.howdah.core.jar.JobContents;
import org.howdah.core.jar.LibraryClash;
import org.howdah.core.jar.Relocation;

/**
 * A program's own files, without Hadoop's.
 *
 * @param classPath what the driver loads
 * @param contents what a cluster's tasks need of that
 * @param classFolderBySource where the compiler copies each source folder's resources
 */
public record ProgramFiles(
        List<Path> classPath, JobContents contents, Map<Path, Path> classFolderBySource, List<LibraryClash> clashes) {
    /** The program with its own versions of the clashing libraries, as copies in the folder. */
    public ProgramFiles withOwnLibraries(Path folder) throws CoreException {
        if (clashes.isEmpty()) {
            return this;
        }
        try {
            JobContents moved = new Relocation(clashes, folder).apply(contents);
            List<Path> loaded = new ArrayList<>(List.of(moved.classFolders().get(0)));
            for (Path entry : classPath) {
                int library = contents.libraries().indexOf(entry);
                loaded.add(library < 0 ? entry : moved.libraries().get(library));
            }
            return new ProgramFiles(loaded, moved, classFolderBySource, List.of());
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }

    public ClassSurvey survey() throws CoreException {
        try {
            return ClassSurvey.of(classPath);
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }

    /** Empty where there are none. */
    public String describeClashes() {
        return clashes.isEmpty()
                ? ""
                : Messages.text(
                        "clash.found",
                        clashes.stream()
                                .map(clash -> Messages.text(
                                        "clash.pair",
                                        clash.hadoops().getFileName(),
                                        clash.library().getFileName()))
                                .collect(Collectors.joining(", ")));
    }

    /** The compiler's copies of a file or folder, which a job's jar leaves out. */
    public Stream<Path> copiesOf(Path path) {
        return classFolderBySource.entrySet().stream()
                .filter(folder -> path.startsWith(folder.getKey()))
                .map(folder -> folder.getValue().resolve(folder.getKey().relativize(path)))
                .filter(Files::exists);
    }

    /** Where the project's root holds its classes, an argument may name a job's data. */
    public Stream<Path> dataAmong(List<String> arguments, Path workingFolder) {
        return arguments.stream()
                .filter(argument -> classFolderBySource.containsKey(workingFolder) && !argument.isEmpty())
                .map(argument -> new File(workingFolder.toFile(), argument))
                .filter(File::exists)
                .flatMap(file -> copiesOf(file.toPath().normalize()));
    }
}
