package org.howdah.agent.driver;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.desktop.DesktopPatches;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.agent.patch.Original;
import org.howdah.agent.patch.PrivateFields;
import org.howdah.protocol.Program;
import org.howdah.protocol.Words;

/**
 * Gives the local runner's tasks their cache files by name, in the program's working directory. Hadoop 1 makes no such
 * links, Windows allows none, and Hadoop's own can be left over from the job before.
 */
public final class CacheLinks {
    private static final Set<Path> HELD = new HashSet<>();
    private static final Set<Path> MADE = new HashSet<>();
    private static @Nullable Path record;

    private CacheLinks() {}

    static void install(Program program) {
        record = Paths.get(program.scratchFolder, Program.LINKS_FILE);
    }

    public static @Nullable Object runJob(Original call) throws Throwable {
        JobConf job = (JobConf) PrivateFields.read(call.self(), "job");
        Map<Path, Cached> links = wanted(job);
        try {
            if (HadoopLine.IS_1) {
                prepareClassic(job, links);
            }
            make(links);
        } catch (FileAlreadyExistsException e) {
            throw Ide.stop(e.getMessage(), e);
        } catch (IOException | ReflectiveOperationException e) {
            throw Ide.stop(Words.of("cache.unwritable", e.getCause() == null ? e : e.getCause()), e);
        }
        try {
            return call.proceed();
        } finally {
            remove(links.keySet());
        }
    }

    /** The program may exit as soon as its job has ended. */
    static synchronized void removeAll() {
        try {
            remove(new HashSet<>(MADE));
        } catch (IOException e) {
            // The IDE tries again.
        }
    }

    /** A task's cache files and archives, by their names. */
    public static Map<String, File> filesOf(JobConf job) {
        Map<String, File> files = new LinkedHashMap<>();
        wanted(job).forEach((link, file) -> files.put(link.getFileName().toString(), file.copy));
        return files;
    }

    private static Map<Path, Cached> wanted(JobConf job) {
        Map<Path, Cached> links = new LinkedHashMap<>();
        for (String kind : Arrays.asList("files", "archives")) {
            add(HadoopLine.cacheSources(job, kind), HadoopLine.cacheCopies(job, kind), links);
        }
        return links;
    }

    /**
     * Hadoop 1's local runner fetches only the files that each user of this machine can read, and a job asks for its
     * links.
     */
    private static void prepareClassic(JobConf job, Map<Path, Cached> links) throws ReflectiveOperationException {
        if (links.values().stream().anyMatch(file -> !file.copy.exists())) {
            Class.forName("org.apache.hadoop.mapred.JobLocalizer")
                    .getMethod("downloadPrivateCache", Configuration.class)
                    .invoke(null, job);
        }
        links.values().removeIf(file -> !(file.named && "yes".equals(job.get("mapred.create.symlink"))));
    }

    private static void add(List<URI> sources, Collection<String> copies, Map<Path, Cached> links) {
        // Hadoop makes one copy for each name.
        Map<String, Boolean> names = new LinkedHashMap<>();
        for (URI source : sources) {
            names.putIfAbsent(
                    source.getFragment() == null ? new File(source.getPath()).getName() : source.getFragment(),
                    source.getFragment() != null);
        }
        Iterator<String> copy = copies.iterator();
        names.forEach((name, named) -> {
            if (copy.hasNext()) {
                links.put(
                        Paths.get(name).toAbsolutePath(),
                        new Cached(new File(copy.next().replaceFirst("^file:", "")), named));
            }
        });
    }

    /** Jobs that use one name take turns. */
    private static synchronized void make(Map<Path, Cached> links) throws IOException, InterruptedException {
        while (!Collections.disjoint(HELD, links.keySet())) {
            CacheLinks.class.wait();
        }
        HELD.addAll(links.keySet());
        for (Map.Entry<Path, Cached> link : links.entrySet()) {
            Path name = link.getKey();
            File copy = link.getValue().copy;
            if (!Files.exists(name)) {
                // A link that a crash left leads nowhere.
                Files.deleteIfExists(name);
                MADE.add(name);
                writeRecord();
                link(name, copy);
            } else if (link.getValue().named
                    && copy.isFile()
                    && !(Files.isRegularFile(name) && FileUtils.contentEquals(name.toFile(), copy))) {
                throw new FileAlreadyExistsException(Words.of("cache.nameTaken", name.getFileName(), name));
            }
        }
    }

    private static void link(Path name, File copy) throws IOException {
        if (!DesktopPatches.WINDOWS) {
            Files.createSymbolicLink(name, copy.toPath());
        } else if (copy.isDirectory()) {
            FileUtils.copyDirectory(copy, name.toFile());
        } else {
            Files.copy(copy.toPath(), name);
        }
    }

    private static synchronized void remove(Set<Path> names) throws IOException {
        HELD.removeAll(names);
        CacheLinks.class.notifyAll();
        for (Path name : names) {
            // A task may have left it open, and then Windows keeps it until the program ends.
            if (MADE.contains(name)
                    && (Files.isSymbolicLink(name) ? name.toFile().delete() : FileUtils.deleteQuietly(name.toFile()))) {
                MADE.remove(name);
                writeRecord();
            }
        }
    }

    private static void writeRecord() throws IOException {
        Files.write(
                Objects.requireNonNull(record),
                MADE.stream().map(Path::toString).collect(Collectors.toList()));
    }

    private static final class Cached {
        final File copy;
        /** Whether the program asked for this name, with a #. */
        final boolean named;

        Cached(File copy, boolean named) {
            this.copy = copy;
            this.named = named;
        }
    }
}
