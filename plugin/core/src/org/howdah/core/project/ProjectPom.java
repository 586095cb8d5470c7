package org.howdah.core.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;
import org.howdah.core.Howdah;
import org.howdah.core.library.HadoopLibrary;

/** The pom.xml that the wizard can write. */
final class ProjectPom {
    private static final String NAME = "pom.xml";
    private static final Pattern RELEASE = Pattern.compile("(?<=<maven\\.compiler\\.release>)\\d+");

    private ProjectPom() {}

    static void write(IProject project, HadoopLibrary library, Optional<Example> example) throws CoreException {
        Map<String, Object> values = new HashMap<>();
        values.put("artifactId", artifactId(project.getName()));
        values.put("hadoopArtifact", library.version().clientArtifact());
        values.put("hadoopVersion", library.version().name());
        values.put("javaLevel", library.javaLevel());
        example.ifPresent(chosen -> values.put("mainClass", chosen.mainClass()));
        try (Reader template = Files.newBufferedReader(Howdah.bundleFile("templates/project/pom.xml.mustache"))) {
            String pom = new DefaultMustacheFactory()
                    .compile(template, NAME)
                    .execute(new StringWriter(), values)
                    .toString();
            project.getFile(NAME).create(pom.getBytes(UTF_8), IResource.NONE, null);
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }

    /** Keeps the properties that the wizard wrote in step with the project's Hadoop, and touches nothing else. */
    static void update(IProject project, HadoopLibrary library) throws CoreException {
        IFile file = project.getFile(NAME);
        file.refreshLocal(IResource.DEPTH_ZERO, null);
        // Read byte for byte, so that any encoding survives.
        String before = file.exists() ? new String(file.readAllBytes(), ISO_8859_1) : "";
        if (before.contains("<hadoop.artifact>")) {
            int javaLevel = library.javaLevel();
            String after = before.replaceFirst(
                            "(?<=<hadoop\\.version>)[^<]*", library.version().name())
                    .replaceFirst(
                            "(?<=<hadoop\\.artifact>)[^<]*", library.version().clientArtifact());
            after = RELEASE.matcher(after)
                    .replaceFirst(old -> String.valueOf(Math.max(javaLevel, Integer.parseInt(old.group()))));
            file.setContents(after.getBytes(ISO_8859_1), IResource.KEEP_HISTORY, null);
        }
    }

    static String artifactId(String projectName) {
        String id = projectName.replaceAll("[^A-Za-z0-9_.-]+", "-").replaceAll("^[.-]+|[.-]+$", "");
        return id.isEmpty() ? "job" : id;
    }
}
