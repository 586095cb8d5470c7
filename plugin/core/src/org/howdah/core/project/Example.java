package org.howdah.core.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;
import org.howdah.core.Howdah;
import org.howdah.core.Messages;
import org.howdah.core.library.HadoopVersion;

/** A project's starting point, from templates/examples. Each takes an input and an output folder. */
public enum Example {
    WORD_COUNT("word-count", "WordCount", "example.wordCount"),
    WORDS_BY_LETTER("words-by-letter", "WordsByLetter", "example.wordsByLetter");

    private static final String SHARED_FOLDER = "words";

    private final String id;
    private final String driver;
    private final String descriptionKey;

    Example(String id, String driver, String descriptionKey) {
        this.id = id;
        this.driver = driver;
        this.descriptionKey = descriptionKey;
    }

    public static Example named(String id) throws CoreException {
        return Stream.of(values())
                .filter(example -> example.id.equals(id))
                .findFirst()
                .orElseThrow(() -> Failures.of("example.unknown", id, List.of(values())));
    }

    public String mainClass() {
        return "example." + driver;
    }

    public String description() {
        return Messages.text(descriptionKey);
    }

    /** Copies the classes and the sample data into a project's folder. */
    void copyTo(Path project, String sourceFolder, HadoopVersion version) throws CoreException {
        for (String template : List.of(SHARED_FOLDER, id)) {
            Path root = Howdah.bundleFile("templates/examples/" + template);
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    boolean source = file.toString().endsWith(".java");
                    Path copy = (source ? project.resolve(sourceFolder) : project).resolve(root.relativize(file));
                    Files.createDirectories(copy.getParent());
                    String text = Files.readString(file);
                    // Job.getInstance came with 1.1, and the constructor was deprecated with 2.0.
                    Files.writeString(copy, version.isClassic() ? text.replace("Job.getInstance(", "new Job(") : text);
                }
            } catch (IOException e) {
                throw Failures.disk(e);
            }
        }
    }

    @Override
    public String toString() {
        return id;
    }
}
