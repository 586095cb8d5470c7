package org.howdah.core.library;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.Howdah;
import org.howdah.core.JsonFile;
import org.howdah.core.Messages;

/** Finds Hadoop's jars. What Maven resolved is written down, so later uses need neither Maven nor a network. */
public final class HadoopLibraries {
    private static final List<String> DAEMON_ARTIFACTS = List.of(
            "hadoop-common",
            "hadoop-hdfs",
            "hadoop-hdfs-client",
            "hadoop-yarn-server-resourcemanager",
            "hadoop-yarn-server-nodemanager",
            "hadoop-yarn-server-timelineservice",
            "hadoop-mapreduce-client-hs",
            "hadoop-mapreduce-client-jobclient",
            "hadoop-mapreduce-client-app",
            "hadoop-mapreduce-client-shuffle");

    private HadoopLibraries() {}

    private static final class Index {
        List<String> jars = new ArrayList<>();
        Map<String, String> sources = new HashMap<>();
    }

    /** The library, where it is on this machine. Quick. */
    public static Optional<HadoopLibrary> present(HadoopVersion version) {
        return installed(version).or(() -> indexed("client", version));
    }

    /** The library, downloaded where needed. */
    public static HadoopLibrary client(HadoopVersion version, IProgressMonitor monitor) throws CoreException {
        Optional<HadoopLibrary> present = present(version);
        return present.isPresent()
                ? present.get()
                : MavenAccess.use("Hadoop " + version, monitor, maven -> downloadClient(version, maven));
    }

    /** The jars of the HDFS, YARN and job history daemons, downloaded where needed. */
    public static List<Path> daemons(HadoopVersion version, IProgressMonitor monitor) throws CoreException {
        Optional<HadoopLibrary> present = indexed("daemons", version);
        if (present.isPresent()) {
            return withoutCsv(present.get().jars());
        }
        List<String> coordinates = DAEMON_ARTIFACTS.stream()
                .map(artifact -> hadoop(artifact, version))
                .toList();
        return withoutCsv(MavenAccess.use(
                        Messages.text("download.daemons", version),
                        monitor,
                        maven -> record("daemons", version, maven.resolve(coordinates), Map.of()))
                .jars());
    }

    /** Only the timeline reader uses it, and a release keeps it off its tasks' class path. */
    private static List<Path> withoutCsv(List<Path> jars) {
        return jars.stream()
                .filter(jar -> !String.valueOf(jar.getFileName()).startsWith("commons-csv-"))
                .toList();
    }

    /** The jars of another library, given as GROUP:ARTIFACT:VERSION. */
    public static List<Path> addOn(String coordinates, IProgressMonitor monitor) throws CoreException {
        String[] parts = coordinates.split(":");
        HadoopVersion version = new HadoopVersion(parts[2]);
        Optional<HadoopLibrary> present = indexed(parts[1], version);
        return present.isPresent()
                ? present.get().jars()
                : MavenAccess.use(
                                parts[1],
                                monitor,
                                maven -> record(parts[1], version, maven.resolve(List.of(coordinates)), Map.of()))
                        .jars();
    }

    private static HadoopLibrary downloadClient(HadoopVersion version, MavenAccess maven)
            throws RepositoryException, CoreException {
        List<String> coordinates = new ArrayList<>(List.of(hadoop(version.clientArtifact(), version)));
        List<Artifact> artifacts = maven.resolve(coordinates);
        if (coordinates.addAll(omitted(artifacts))) {
            artifacts = maven.resolve(coordinates);
        }
        if (artifacts.stream().anyMatch(artifact -> artifact.getArtifactId().equals("slf4j-reload4j"))) {
            // Some POMs bring both bindings, and SLF4J would say so at each run.
            artifacts = artifacts.stream()
                    .filter(artifact -> !artifact.getArtifactId().equals("slf4j-log4j12"))
                    .toList();
        }
        Map<String, String> sources = new HashMap<>();
        for (Artifact artifact : artifacts) {
            if (HadoopLibrary.isLeading(artifact.getFile().toPath())) {
                maven.sources(artifact)
                        .ifPresent(jar -> sources.put(artifact.getFile().getPath(), jar.toString()));
            }
        }
        return record("client", version, artifacts, sources);
    }

    /** What a release's lib folder has, and a job needs, but some of Hadoop's POMs leave out. */
    private static List<String> omitted(List<Artifact> artifacts) {
        Map<String, String> versions = new HashMap<>();
        artifacts.forEach(artifact -> versions.put(artifact.getArtifactId(), artifact.getVersion()));
        List<String> omitted = new ArrayList<>();
        if (!versions.containsKey("commons-io")) {
            omitted.add("commons-io:commons-io:2.1");
        }
        if (!versions.containsKey("log4j") && !versions.containsKey("reload4j")) {
            omitted.add("log4j:log4j:1.2.17");
        }
        if (versions.containsKey("slf4j-api")
                && !versions.containsKey("slf4j-log4j12")
                && !versions.containsKey("slf4j-reload4j")) {
            omitted.add("org.slf4j:slf4j-log4j12:" + versions.get("slf4j-api"));
        }
        return omitted;
    }

    private static HadoopLibrary record(
            String kind, HadoopVersion version, List<Artifact> artifacts, Map<String, String> sources)
            throws CoreException {
        Index resolved = new Index();
        resolved.jars =
                artifacts.stream().map(artifact -> artifact.getFile().getPath()).toList();
        resolved.sources = sources;
        indexFile(kind, version).update(index -> {
            index.jars = resolved.jars;
            index.sources = resolved.sources;
        });
        return library(version, resolved);
    }

    private static Optional<HadoopLibrary> indexed(String kind, HadoopVersion version) {
        try {
            HadoopLibrary library = library(version, indexFile(kind, version).read());
            boolean whole = !library.jars().isEmpty() && library.jars().stream().allMatch(Files::isRegularFile);
            return whole ? Optional.of(library) : Optional.empty();
        } catch (CoreException reportedWhenRewritten) {
            return Optional.empty();
        }
    }

    private static Optional<HadoopLibrary> installed(HadoopVersion version) {
        for (Path folder : LibrarySettings.load().installedFolders()) {
            try {
                HadoopLibrary library = InstalledHadoop.read(folder);
                if (library.version().equals(version)) {
                    return Optional.of(library);
                }
            } catch (CoreException gone) {
                // Maven serves the version instead.
            }
        }
        return Optional.empty();
    }

    private static HadoopLibrary library(HadoopVersion version, Index index) {
        Map<Path, Path> sources = new HashMap<>();
        index.sources.forEach((jar, source) -> sources.put(Path.of(jar), Path.of(source)));
        return HadoopLibrary.of(version, index.jars.stream().map(Path::of).toList(), sources);
    }

    private static JsonFile<Index> indexFile(String kind, HadoopVersion version) {
        return new JsonFile<>(Howdah.home().resolve("libraries").resolve(kind + "-" + version + ".json"), Index.class);
    }

    private static String hadoop(String artifact, HadoopVersion version) {
        return "org.apache.hadoop:" + artifact + ":" + version;
    }
}
