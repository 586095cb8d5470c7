package org.howdah.core.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.Howdah;
import org.howdah.core.Messages;
import org.howdah.core.Turns;
import org.howdah.core.checks.Problem;
import org.howdah.core.files.FileTree;
import org.howdah.core.files.Location;
import org.howdah.core.files.RemoteFiles;
import org.howdah.core.files.TargetFile;
import org.howdah.core.files.Upload;
import org.howdah.core.run.InputCopy.Standing;
import org.howdah.protocol.FileEntry;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.Place;
import org.howdah.protocol.Program;
import org.howdah.protocol.Slot;

/** Offers the project's copy of an input that the target lacks, and keeps what Howdah uploaded up to date. */
final class Inputs {
    private final RunContext run;

    private final Preflight preflight;

    Inputs(RunContext run, Preflight preflight) {
        this.run = run;
        this.preflight = preflight;
    }

    /** Returns notes for the console. */
    List<String> provide(JobPlan plan, IProgressMonitor monitor) throws CoreException {
        List<String> notes = new ArrayList<>();
        for (Place place : readBy(plan)) {
            Location input = Location.parse(place.uri).withoutGlob();
            Optional<Path> copy = uploadable(place, input, plan);
            if (copy.isPresent()) {

                synchronize(new InputCopy(copy.get(), run.storedName(place, input)), input, plan.user, monitor)
                        .ifPresent(notes::add);
            }
            if (plan.needsInputs
                    && plan.inputs.contains(place)
                    && FileTree.at(input, run.target(), plan.user, monitor)
                            .stat(input)
                            .isEmpty()) {
                notes.addAll(preflight.object(
                        Problem.MISSING_INPUT,
                        MissingInput.describe(
                                input,
                                Location.parse(plan.workingFolder),
                                FileTree.at(input, run.target(), plan.user, monitor)),
                        ""));
            }
            Optional<Path> sample = projectCopy(input, plan);
            if (sample.isPresent()
                    && plan.inputs.contains(place)
                    && plan.wiring
                            .classes
                            .getOrDefault(Slot.INPUT_FORMAT, "TextInputFormat")
                            .endsWith("TextInputFormat")) {
                notes.addAll(preflight.checkEncoding(sample.get()));
            }
        }
        return notes;
    }

    /** For a trial: the project's copy of each input that a real run would upload or refresh, by its URI. */
    Map<String, String> standIns(JobPlan plan, IProgressMonitor monitor) throws CoreException {
        Map<String, String> standIns = new TreeMap<>();
        for (Place place : readBy(plan)) {
            Location input = Location.parse(place.uri).withoutGlob();
            Optional<Path> source = uploadable(place, input, plan);
            if (source.isPresent()) {
                InputCopy copy = new InputCopy(source.get(), run.storedName(place, input));
                Standing standing = copy.standingOf(input, FileTree.at(input, run.target(), plan.user, monitor));
                if (standing == Standing.ABSENT || standing == Standing.STALE) {
                    standIns.put(input.uri(), source.get().toString());
                }
            }
        }
        return standIns;
    }

    /** Where in the program's working directory a path of the job would be: both input and /input mean its input. */
    Optional<Path> projectCopy(Location location, JobPlan plan) {
        if (location.isLocal() && !mappedRoot().contains(location)) {
            return Optional.of(location.localFile());
        }
        Location home = Location.parse(plan.workingFolder);
        Location root = location.isLocal() ? mappedRoot() : location.root();
        String relative = (root.contains(home) && home.contains(location) ? home : root).relativize(location);
        Path copy = run.workingFolder().resolve(relative).normalize();
        boolean inside = copy.startsWith(run.workingFolder()) && !copy.equals(run.workingFolder());
        return inside && Files.exists(copy) ? Optional.of(copy) : Optional.empty();
    }

    private static List<Place> readBy(JobPlan plan) {
        return Stream.concat(plan.inputs.stream(), plan.cacheFiles.stream()).toList();
    }

    private Optional<Path> uploadable(Place place, Location input, JobPlan plan) {
        return place.onTarget && (!input.isLocal() || mappedRoot().contains(input))
                ? projectCopy(input, plan)
                : Optional.empty();
    }

    private Location mappedRoot() {
        return Location.of(run.workingFolder().resolve(Program.MAPPED_FOLDER));
    }

    private Optional<String> synchronize(InputCopy copy, Location input, String user, IProgressMonitor monitor)
            throws CoreException {
        if (copy.files().isEmpty()) {
            return Optional.empty();
        }
        RemoteFiles files = new RemoteFiles(run.target(), user, monitor);
        String target = run.target().name();
        Standing standing = copy.standingOf(input, files);
        boolean exists = standing != Standing.ABSENT;
        if (!exists) {
            run.require(
                    Question.Kind.UPLOAD,
                    Messages.text("input.offer", target, input.path(), copy.source(), copy.describeSize()),
                    monitor);
        } else if (standing == Standing.TO_BE_USED) {
            return Optional.empty();
        } else if (standing == Standing.DIVERGED) {
            return Optional.of(Messages.text("input.diverged", input.path(), target, copy.source()));
        } else if (!copy.isUploadsSource()) {
            run.require(
                    Question.Kind.UPLOAD,
                    Messages.text("input.otherProject", input.path(), target, copy.source(), copy.describeSize()),
                    monitor);
        }
        Map<String, InputCopy.Upload> sent = copy.snapshot();
        Location draft = Upload.beside(new TargetFile(run.target(), input), copy.files(), user, monitor);
        Map<String, FileEntry> arrived = files.walk(draft);
        boolean placed = Turns.take(Howdah.home().resolve("uploads.lock"), () -> {
            if (copy.reread().standingOf(input, files) != standing) {
                return false;
            }
            if (exists) {
                files.delete(input);
            }
            copy.record(sent, arrived);
            files.rename(draft, input);
            return true;
        });
        if (!placed) {
            // Another run was quicker, and its job may be reading that upload by now.
            files.delete(draft);
            return synchronize(copy.reread(), input, user, monitor);
        }
        return Optional.of(Messages.text(exists ? "input.refreshed" : "input.uploaded", input.path(), copy.source()));
    }
}
