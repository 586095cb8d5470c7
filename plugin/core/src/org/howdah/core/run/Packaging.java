package org.howdah.core.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;
import org.howdah.core.Messages;
import org.howdah.core.jar.JobContents;
import org.howdah.core.jar.JobJar;
import org.howdah.core.library.HadoopVersion;
import org.howdah.core.project.HadoopSupport;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.Place;
import org.howdah.protocol.Program;
import org.howdah.protocol.Verdict;

/** Never stale: gives each job a jar with the current classes. */
final class Packaging {
    private static final long LARGE_LIBRARIES_BYTES = 4 << 20;

    private static final Map<Path, Digest> DIGESTS = new ConcurrentHashMap<>();

    private record Digest(FileTime modified, long size, String sha256) {}

    private final boolean mayCache;
    private final JobContents contents;
    private final ProgramFiles program;
    private final Path workingFolder;
    private final Path scratch;
    private final Set<Path> data = new HashSet<>();
    private final Map<List<Object>, Path> written = new HashMap<>();

    Packaging(ProgramFiles program, RunContext run, Path scratch, boolean tuned) throws CoreException {
        this.contents = program.contents();
        this.program = program;
        this.workingFolder = run.workingFolder();
        // A cached library is one of the job's cache files, which a program that lists those would notice.
        mayCache = tuned
                && !run.classes().readsCache()
                && !HadoopSupport.requireVersion(run.project()).isClassic()
                && contents.libraries().stream()
                                .mapToLong(jar -> jar.toFile().length())
                                .sum()
                        >= LARGE_LIBRARIES_BYTES;
        this.scratch = scratch;
    }

    /** The data of a job that is still to come. */
    void leaveOutArguments(List<String> arguments) {
        program.dataAmong(arguments, workingFolder).forEach(data::add);
        leaveOut(workingFolder.resolve(Program.MAPPED_FOLDER));
    }

    /** Keeps a file or folder out of the jar, and with it the copy that the compiler may have made of it. */
    void leaveOut(Path path) {
        program.copiesOf(path).forEach(data::add);
    }

    void attach(JobPlan plan, Verdict verdict) throws CoreException {
        try {
            Place cluster = plan.cluster;
            Optional<Path> own = ownJar(plan);
            boolean cached = own.isEmpty() && usesCache(plan);
            // The local runner finds all through the program's class loader.
            JobContents packed = new JobContents(
                    cluster == null && own.isEmpty() ? List.of() : contents.classFolders(),
                    cluster == null || cached ? List.of() : contents.libraries());
            JobJar jar = new JobJar(packed, data);
            for (Path library : cached ? contents.libraries() : List.<Path>of()) {
                verdict.libraries.put(library.toString(), digestOf(library));
            }
            Optional<Path> kept = own.filter(jar::isCurrent);
            if (own.isPresent() && kept.isEmpty()) {
                verdict.notes.add(Messages.text("jar.stale", plan.ownJar));
            }
            List<Object> key = List.of(
                    packed,
                    Set.copyOf(data),
                    kept,
                    kept.map(path -> path.toFile().lastModified()));
            Path file = written.get(key);
            if (file == null) {
                file = scratch.resolve("job-" + written.size() + ".jar");
                jar.write(file, kept);
                written.put(key, file);
            }
            verdict.jobJar = file.toString();
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }

    /** Not a library that setJarByClass found, nor the jar of an earlier job whose configuration was copied. */
    private Optional<Path> ownJar(JobPlan plan) {
        String name = plan.ownJar;
        if (name == null || name.contains("/.staging/")) {
            return Optional.empty();
        }
        Path jar = workingFolder.resolve(new File(name.replaceFirst("^file:", "")).toPath());
        boolean known =
                jar.startsWith(scratch) || contents.libraries().contains(jar) || HadoopVersion.isHadoopsOwn(jar);
        return known ? Optional.empty() : Optional.of(jar);
    }

    private static String digestOf(Path library) throws IOException, CoreException {
        FileTime modified = Files.getLastModifiedTime(library);
        long size = Files.size(library);
        Digest known = DIGESTS.get(library);
        if (known == null || !known.modified.equals(modified) || known.size != size) {
            known = new Digest(modified, size, InputCopy.digest(library.toFile()));
            DIGESTS.put(library, known);
        }
        return known.sha256;
    }

    private boolean usesCache(JobPlan plan) {
        Place cluster = plan.cluster;
        return mayCache && cluster != null && cluster.onTarget && plan.cacheFiles.isEmpty();
    }
}
