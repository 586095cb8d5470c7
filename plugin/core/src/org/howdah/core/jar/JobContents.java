package org.howdah.core.jar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a job's tasks need beside Hadoop.
 *
 * @param classFolders in class path order
 * @param libraries jars that a cluster lacks
 */
public record JobContents(List<Path> classFolders, List<Path> libraries) {
    private static final Pattern NEVER_SHIPPED = Pattern.compile(
            "(?i).*\\.(java|launch|keytab|kt)|\\.(git.*|svn|hg|idea|settings|project|classpath|env)|\\..*\\.crc");
    private static final Pattern TEST_MARK =
            Pattern.compile("Lorg/junit/(Test|jupiter/api/\\w*Test\\w*|jupiter/params/ParameterizedTest);"
                    + "|junit/framework/TestCase|Lorg/testng/annotations/Test;");
    private static final Pattern TEST_LIBRARY = Pattern.compile(
            "(org\\.)?(junit|hamcrest|opentest4j|apiguardian|mockito|mrunit|powermock|assertj|testng|jqwik)([-_.].*)?\\.jar");
    private static final byte[] KEYTAB_START = {5, 2, 0, 0};

    /** Test libraries are often on a build path without being marked as such. */
    public static boolean isTestLibrary(Path jar) {
        return TEST_LIBRARY.matcher(jar.getFileName().toString()).matches();
    }

    /** These contents, and those of the given jars that their classes use, directly or through one another. */
    public JobContents withUsed(List<Path> candidates) throws IOException {
        return candidates.isEmpty()
                ? this
                : new JobContents(
                        classFolders,
                        Stream.concat(
                                        libraries.stream(),
                                        UsedJars.find(entries(Set.of()).values(), libraries, candidates).stream())
                                .toList());
    }

    /**
     * The classes and resources by entry name. The first folder that has a name wins, as on a class path.
     *
     * @param data files and folders that hold a job's input or output
     */
    SortedMap<String, Path> entries(Set<Path> data) throws IOException {
        SortedMap<String, Path> entries = new TreeMap<>();
        for (Path folder : classFolders) {
            if (Files.isDirectory(folder)) {
                collect(folder, "", data, entries);
            }
        }
        Set<String> tests = new HashSet<>();
        for (Map.Entry<String, Path> entry : entries.entrySet()) {
            if (entry.getKey().matches("[^$]*\\.class")
                    && TEST_MARK
                            .matcher(Files.readString(entry.getValue(), ISO_8859_1))
                            .find()) {
                tests.add(outerClass(entry.getKey()));
            }
        }
        entries.keySet().removeIf(name -> name.endsWith(".class") && tests.contains(outerClass(name)));
        return entries;
    }

    private static String outerClass(String entry) {
        return entry.replaceFirst("(\\$.*)?\\.class$", "");
    }

    private static void collect(Path folder, String prefix, Set<Path> data, Map<String, Path> entries)
            throws IOException {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                String name = prefix + child.getFileName();
                if (data.contains(child)
                        || NEVER_SHIPPED.matcher(child.getFileName().toString()).matches()) {
                    continue;
                }
                if (!Files.isDirectory(child)) {
                    if (isResource(name, child)) {
                        entries.putIfAbsent(name, child);
                    }
                } else if (!name.startsWith(".") && !Files.exists(child.resolve("_SUCCESS"))) {
                    collect(child, name + "/", data, entries);
                }
            }
        }
    }

    private static boolean isResource(String name, Path file) throws IOException {
        // Hadoop puts a job jar's lib folder on the class path, so only chosen libraries may be there.
        if (name.matches("lib/.*\\.jar") || !Files.isRegularFile(file)) {
            return false;
        }
        if (name.endsWith(".class")) {
            return true;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return !Arrays.equals(in.readNBytes(KEYTAB_START.length), KEYTAB_START);
        }
    }
}
