package org.howdah.core.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;
import org.howdah.core.library.HadoopLibrary;
import org.howdah.core.templates.Templates;

/** A project's pom.xml. */
public final class ProjectPom {
    private static final String NAME = "pom.xml";
    private static final Pattern RELEASE = Pattern.compile("(?<=<maven\\.compiler\\.release>)\\d+");

    private static final Pattern NOT_OWN_DEPENDENCIES =
            Pattern.compile("(?s)<!--.*?-->|<(dependencyManagement|build|profiles)>.*?</\\1>");

    private ProjectPom() {}

    static void write(IProject project, HadoopLibrary library, Optional<Example> example) throws CoreException {
        Map<String, Object> values = new HashMap<>();
        values.put("artifactId", artifactId(project.getName()));
        values.put("hadoopArtifact", library.version().clientArtifact());
        values.put("hadoopVersion", library.version().name());
        values.put("javaLevel", library.javaLevel());
        example.ifPresent(chosen -> values.put("mainClass", chosen.mainClass()));
        Path template = new Templates(project)
                .find("project/pom.xml.mustache")
                .orElseThrow(() -> Failures.of("bundle.broken", NAME));
        project.getFile(NAME).create(Templates.render(template, values).getBytes(UTF_8), IResource.NONE, null);
    }

    /** Puts GROUP:ARTIFACT:VERSION before the first dependency, where there is a pom.xml that lacks it. */
    public static void addDependency(IProject project, String coordinates, boolean forTests) throws CoreException {
        IFile file = project.getFile(NAME);
        String pom = read(file);
        String[] parts = coordinates.split(":");
        // Blanked, so that what is left has its place in the text.
        Matcher own = Pattern.compile("([ \\t]*)<dependencies>[ \\t]*(\\R?)")
                .matcher(NOT_OWN_DEPENDENCIES
                        .matcher(pom)
                        .replaceAll(part -> "x".repeat(part.group().length())));
        if (own.find() && !pom.contains("<artifactId>" + parts[1] + "</artifactId>")) {
            String step = own.group(1);
            String dependency = """
<dependency>
\t<groupId>%s</groupId>
\t<artifactId>%s</artifactId>
\t<version>%s</version>
%s</dependency>
""".formatted(parts[0], parts[1], parts[2], forTests ? "\t<scope>test</scope>\n" : "")
                    .lines()
                    .map(line -> step + step + line.replace("\t", step) + own.group(2))
                    .collect(Collectors.joining());
            file.setContents(
                    (pom.substring(0, own.end()) + dependency + pom.substring(own.end())).getBytes(ISO_8859_1),
                    IResource.KEEP_HISTORY,
                    null);
        }
    }

    /** Keeps the properties that the wizard wrote in step with the project's Hadoop, and touches nothing else. */
    static void update(IProject project, HadoopLibrary library) throws CoreException {
        IFile file = project.getFile(NAME);
        String before = read(file);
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

    /** Byte for byte, so that any encoding survives. Empty where there is no such file. */
    private static String read(IFile file) throws CoreException {
        file.refreshLocal(IResource.DEPTH_ZERO, null);
        return file.exists() ? new String(file.readAllBytes(), ISO_8859_1) : "";
    }
}
