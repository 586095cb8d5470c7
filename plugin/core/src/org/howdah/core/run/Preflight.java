package org.howdah.core.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.core.IJavaProject;
import org.howdah.core.Messages;
import org.howdah.core.checks.Problem;
import org.howdah.core.checks.Severity;
import org.howdah.core.checks.SubmittedClasses;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.files.LocalDisk;
import org.howdah.core.files.Location;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.JobWiring;
import org.howdah.protocol.Place;

/** Stops a job that is certain to fail or go wrong, unless the user wants it run anyway. */
final class Preflight {
    /** The launches whose next run goes ahead whatever is found. */
    private static final Set<String> OVERRULED = ConcurrentHashMap.newKeySet();

    /** The last job of each project in which nothing was found. */
    private static final Map<IJavaProject, List<Object>> FLAWLESS = new ConcurrentHashMap<>();

    private static final int SMALL_NODE_MEGABYTES = 2048;
    private static final int SAMPLE_BYTES = 1 << 16;

    private final RunContext run;
    private final Remedies remedies;
    private final boolean anyway;
    private final long began = System.currentTimeMillis();
    private final Set<List<Object>> passed = new HashSet<>();

    Preflight(RunContext run, boolean anyway) {
        this.run = run;
        this.anyway = anyway;
        remedies = new Remedies(run);
    }

    /** Whether this run goes ahead whatever is found. The user's word holds for one run. */
    static boolean takeOverruling(RunContext run) {
        return OVERRULED.remove(run.launchKey()) || run.frontend().runsAnyway();
    }

    /** Returns warnings for the console. */
    List<String> check(JobPlan plan, IProgressMonitor monitor) throws CoreException {
        JobWiring wiring = plan.wiring;
        List<String> notes = new ArrayList<>();
        // A loop's jobs mostly have the same classes, and most edits change no class's outline.
        List<Object> shape = List.of(
                wiring.classes,
                wiring.reducers,
                wiring.customized,
                run.classes().outline());
        List<SubmittedClasses.Flaw> flaws = List.of();
        if (!passed.contains(shape) && !shape.equals(FLAWLESS.get(run.project()))) {
            flaws = SubmittedClasses.check(
                    wiring, run.project(), began, monitor, () -> FLAWLESS.put(run.project(), shape));
        }
        for (SubmittedClasses.Flaw flaw : flaws) {
            if (!flaw.certain()) {
                notes.addAll(warn(flaw.problem(), flaw.found()));
                continue;
            }
            List<String> places = Stream.concat(
                            Stream.of(flaw.frame(), wiring.submitter), wiring.classes.values().stream())
                    .toList();
            notes.addAll(object(
                    flaw.problem(),
                    flaw.found() + (flaw.frame().isEmpty() ? "" : "\n\tat " + flaw.frame()),
                    remedies.inSource(flaw.problem(), places, monitor)));
        }
        passed.add(shape);
        Place cluster = plan.cluster;
        if (cluster != null
                && RemotePlaces.isLocalDatabase(wiring.databaseUrl)
                && RemotePlaces.isElsewhere(cluster.uri, run.target().connection().hosts)) {
            notes.addAll(object(Problem.LOCAL_DATABASE, Problem.LOCAL_DATABASE.text("found", cluster.uri), ""));
        }
        if (cluster != null && !(run.target() instanceof SandboxTarget)) {
            notes.addAll(localPaths(plan, cluster));
        }
        return notes;
    }

    List<String> tooLarge(JobPlan plan, Map<String, Integer> limits) throws CoreException {
        Problem problem = Problem.CONTAINER_TOO_LARGE;
        Map<String, String> fitting = new TreeMap<>();
        limits.forEach((key, limit) -> {
            if (key.endsWith("mb")) {
                // The limit is often a whole node, which must also hold the job's master.
                fitting.putAll(
                        Memory.container(key, limit > SMALL_NODE_MEGABYTES ? limit / 2 : limit, plan.configuration));
            } else {
                fitting.put(key, limit.toString());
            }
        });
        String found = limits.entrySet().stream()
                .map(limit -> problem.text(
                        "found", limit.getKey(), plan.wiring.containers.get(limit.getKey()), limit.getValue()))
                .collect(Collectors.joining(" "));
        return object(problem, found, remedies.settings(problem.text("fix"), fitting));
    }

    /** Fails on a problem that counts as an error. Otherwise returns what to say of it. */
    List<String> object(Problem problem, String found, String rest) throws CoreException {
        Severity severity = Severity.of(problem, run.project().getProject(), true);
        if (severity == Severity.ERROR && !anyway) {
            Fix overrule = new Fix(
                    Messages.text("check.anyway"),
                    Messages.text("check.anywayFlag"),
                    monitor -> OVERRULED.add(run.launchKey()));
            throw new CoreException(Status.error(
                    found + problem.inConsole() + rest + run.frontend().offer(overrule)));
        }
        return warn(problem, found);
    }

    /** Looks at the start of an input's first file. */
    List<String> checkEncoding(Path input) throws CoreException {
        try (Stream<Path> files = Files.walk(input, 1)) {
            Optional<Path> first = files.filter(file -> Files.isRegularFile(file)
                            && !String.valueOf(file.getFileName())
                                    .matches("[._].*|.*\\.(gz|bz2|deflate|snappy|lz4|lzo|zst)"))
                    .findFirst();
            if (first.isPresent()
                    && UTF_8.newDecoder()
                            .decode(
                                    ByteBuffer.wrap(new LocalDisk().head(Location.of(first.get()), SAMPLE_BYTES)),
                                    CharBuffer.allocate(SAMPLE_BYTES),
                                    false)
                            .isError()) {
                return warn(Problem.NOT_UTF8, Problem.NOT_UTF8.text("found", first.get()));
            }
        } catch (IOException reportedByHadoop) {
            // The job names a file that it cannot read.
        }
        return List.of();
    }

    /** A folder that all nodes mount would work, but a Windows drive cannot. */
    private List<String> localPaths(JobPlan plan, Place cluster) throws CoreException {
        Place output = plan.output;
        for (Place place :
                Stream.concat(plan.inputs.stream(), Stream.ofNullable(output)).toList()) {
            Location location = Location.parse(place.uri);
            if (location.isLocal()
                    && RemotePlaces.isElsewhere(cluster.uri, run.target().connection().hosts)) {
                String found = Problem.WRONG_FILE_SYSTEM.text("local", location, cluster.uri);
                return location.path().matches("/\\w:/.*")
                        ? object(Problem.WRONG_FILE_SYSTEM, found, "")
                        : warn(Problem.WRONG_FILE_SYSTEM, found);
            }
        }
        return List.of();
    }

    private List<String> warn(Problem problem, String found) {
        return Severity.of(problem, run.project().getProject()) == Severity.IGNORE
                ? List.of()
                : List.of(Messages.text("check.warning", found) + problem.inConsole());
    }
}
