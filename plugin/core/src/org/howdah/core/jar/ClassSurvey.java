package org.howdah.core.jar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.codec.digest.MurmurHash3;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/**
 * What a run needs to know of a program's class files. Only those that have changed are read again.
 *
 * @param outline the same for as long as only the bodies of methods change
 * @param configuresJvm whether the program may set or supply what a JVM and Hadoop read once, at their start
 * @param readsCache whether it asks for the list of a job's cache files
 */
public record ClassSurvey(long outline, boolean configuresJvm, boolean readsCache) {
    private static final Pattern START_PROPERTY = Pattern.compile(
            "setProperties|(java|javax|sun|jdk)\\.(security|net|io|nio|util|xml|naming|library)\\.|log4j\\.|file\\.encoding|user\\.(language|country|dir|home|name)");
    private static final Pattern CACHE_CALL = Pattern.compile("get(Local)?CacheFiles|getFileClassPaths");
    private static final String SERVICES = "META-INF/services/org.apache.hadoop.";
    private static final Map<Path, Map<Path, Seen>> BY_ENTRY = new ConcurrentHashMap<>();

    private record Seen(List<Object> version, ClassSurvey survey) {}

    public static ClassSurvey of(List<Path> classPath) throws IOException {
        BY_ENTRY.keySet().removeIf(Files::notExists);
        ClassSurvey all = new ClassSurvey(0, false, false);
        for (Path entry : classPath) {
            Map<Path, Seen> earlier = BY_ENTRY.getOrDefault(entry, Map.of());
            Map<Path, Seen> now = new HashMap<>();
            Files.walkFileTree(entry.toRealPath(), new Walk(earlier, now));
            BY_ENTRY.put(entry, now);
            all = now.values().stream().map(Seen::survey).reduce(all, ClassSurvey::plus);
        }
        return all;
    }

    private ClassSurvey plus(ClassSurvey other) {
        return new ClassSurvey(
                outline + other.outline, configuresJvm || other.configuresJvm, readsCache || other.readsCache);
    }

    private static ClassSurvey ofClass(byte[] bytes) {
        String words = new String(bytes, ISO_8859_1);
        ClassWriter outline = new ClassWriter(0);
        try {
            new ClassReader(bytes).accept(outline, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
            return new ClassSurvey(
                    MurmurHash3.hash128x64(outline.toByteArray())[0],
                    words.contains("setPropert")
                            && START_PROPERTY.matcher(words).find(),
                    CACHE_CALL.matcher(words).find());
        } catch (IllegalArgumentException | IndexOutOfBoundsException tooNewOrHalfWritten) {
            return new ClassSurvey(System.nanoTime(), true, true);
        }
    }

    private static ClassSurvey ofJar(Path jar, long version) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return new ClassSurvey(
                    version, zip.stream().anyMatch(entry -> entry.getName().startsWith(SERVICES)), false);
        } catch (ZipException notAJar) {
            return new ClassSurvey(version, false, false);
        }
    }

    @NonNullByDefault({})
    private static final class Walk extends SimpleFileVisitor<Path> {
        private final Map<Path, Seen> earlier;
        private final Map<Path, Seen> now;

        Walk(Map<Path, Seen> earlier, Map<Path, Seen> now) {
            this.earlier = earlier;
            this.now = now;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
            List<Object> version = List.of(file, attributes.lastModifiedTime(), attributes.size());
            String name = file.toString();
            if (earlier.containsKey(file) && earlier.get(file).version.equals(version)) {
                now.put(file, earlier.get(file));
            } else if (name.endsWith(".class")) {
                now.put(file, new Seen(version, ofClass(Files.readAllBytes(file))));
            } else if (name.endsWith(".jar")) {
                now.put(file, new Seen(version, ofJar(file, version.hashCode())));
            } else if (name.replace('\\', '/').contains(SERVICES)) {
                now.put(file, new Seen(version, new ClassSurvey(0, true, false)));
            }
            return FileVisitResult.CONTINUE;
        }

        /** A build or a job may be changing the folder. */
        @Override
        public FileVisitResult visitFileFailed(Path file, IOException gone) {
            return FileVisitResult.CONTINUE;
        }
    }
}
