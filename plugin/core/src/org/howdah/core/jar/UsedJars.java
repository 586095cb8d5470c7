package org.howdah.core.jar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds which jars some code uses, by the class names that its class files hold. */
final class UsedJars {
    private static final Pattern CLASS_NAME = Pattern.compile("(?:[a-z][\\w]*+/)++[\\w$]++");

    private final Map<String, Path> jarByClass = new HashMap<>();
    private final Set<Path> used = new LinkedHashSet<>();

    private UsedJars() {}

    static Set<Path> find(Collection<Path> files, List<Path> libraries, List<Path> candidates) throws IOException {
        UsedJars search = new UsedJars();
        for (Path candidate : candidates) {
            try (ZipFile jar = new ZipFile(candidate.toFile())) {
                classesIn(jar).forEach(entry -> search.jarByClass.putIfAbsent(entry.getName(), candidate));
            }
        }
        for (Path file : files) {
            if (file.toString().endsWith(".class")) {
                search.scan(Files.readAllBytes(file));
            }
        }
        for (Path library : libraries) {
            search.scan(library);
        }
        return search.used;
    }

    private void scan(Path library) throws IOException {
        try (ZipFile jar = new ZipFile(library.toFile())) {
            for (ZipEntry entry : classesIn(jar)) {
                scan(jar.getInputStream(entry).readAllBytes());
            }
        }
    }

    private void scan(byte[] classFile) throws IOException {
        Matcher names = CLASS_NAME.matcher(new String(classFile, ISO_8859_1));
        while (names.find()) {
            // The byte before a name is its length, which may look like a letter.
            Path jar = jarByClass.getOrDefault(
                    names.group() + ".class", jarByClass.get(names.group().substring(1) + ".class"));
            if (jar != null && used.add(jar)) {
                scan(jar);
            }
        }
    }

    /** Without the javax classes, which the cluster's Java or Hadoop has in a jar of another name. */
    private static List<? extends ZipEntry> classesIn(ZipFile jar) {
        return jar.stream()
                .filter(entry ->
                        entry.getName().matches("(?!javax/|org/w3c/|org/xml/|org/apache/log4j/|org/slf4j/).*\\.class"))
                .toList();
    }
}
