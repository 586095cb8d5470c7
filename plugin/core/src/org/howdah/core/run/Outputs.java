package org.howdah.core.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.core.Messages;
import org.howdah.core.files.FileTree;
import org.howdah.core.files.KeptOutputs;
import org.howdah.core.files.Location;
import org.howdah.core.run.OutputHistory.Result;
import org.howdah.protocol.Place;

/** Never lose output: makes room for a job's output, and records what a run leaves. */
final class Outputs {
    private static final Set<String> CHEAP_RENAME = Set.of("file", "hdfs", "viewfs", "webhdfs", "swebhdfs");

    private final RunContext run;
    private final Map<Location, Claim> claims = new LinkedHashMap<>();

    /** An output folder that was free when a job of this run asked for it. */
    private static final class Claim {
        final String storedName;
        final String user;

        @Nullable
        Location movedTo;

        @Nullable
        SubmittedJob job;

        Claim(String storedName, String user) {
            this.storedName = storedName;
            this.user = user;
        }
    }

    Outputs(RunContext run) {
        this.run = run;
    }

    /** Notes the folder as this run's, unless it exists: an OutputFormat may add to what is there. */
    void claimIfFree(Place place, String user, IProgressMonitor monitor) throws CoreException {
        Location output = Location.parse(place.uri);
        if (FileTree.at(output, run.target(), user, monitor).stat(output).isEmpty()) {
            claims.put(output, new Claim(run.storedName(place, output), user));
        }
    }

    void started(Place place, SubmittedJob job) {
        Claim claim = claims.get(Location.parse(place.uri));
        if (claim != null) {
            claim.job = job;
        }
    }

    /** Renames an existing output folder to a hidden sibling, and returns a note that says so. */
    String makeRoom(Place place, String user, boolean wasRead, IProgressMonitor monitor) throws CoreException {
        Location output = Location.parse(place.uri);
        FileTree files = FileTree.at(output, run.target(), user, monitor);
        Claim claim = new Claim(run.storedName(place, output), user);
        Result left = run.memory().read().historyOf(claim.storedName).current;
        boolean own = left != null && left.fingerprint().equals(files.fingerprint(output));
        if (!own) {
            run.require(
                    Question.Kind.MOVE_OUTPUT,
                    Messages.text(left == null ? "output.foreign" : "output.changed", output),
                    monitor);
        } else if (wasRead) {
            run.require(Question.Kind.MOVE_OUTPUT, Messages.text("output.wasRead", output), monitor);
        } else if (!CHEAP_RENAME.contains(output.scheme())) {
            run.require(Question.Kind.MOVE_OUTPUT, Messages.text("output.copied", output), monitor);
        }
        Location sibling = output.parent().resolve(KeptOutputs.nameFor(output.name()));
        files.rename(output, sibling);
        claim.movedTo = sibling;
        claims.put(output, claim);
        if (left != null && own) {
            run.memory().update(memory -> {
                OutputHistory history = memory.historyOf(claim.storedName);
                history.current = null;
                history.previous.add(new Result(sibling.name(), left.fingerprint(), left.succeeded()));
            });
        }
        return Messages.text("output.kept", output.name(), sibling.name());
    }

    /** Called when the program has ended. A job that still runs keeps its folder to itself. */
    void settle(IProgressMonitor monitor) throws CoreException {
        for (Location output : List.copyOf(claims.keySet())) {
            Claim claim = claims.get(output);
            SubmittedJob job = claim.job;
            if (job == null || job.isOver()) {
                claims.remove(output);
                FileTree files = FileTree.at(output, run.target(), claim.user, monitor);
                boolean exists = files.stat(output).isPresent();
                if (job != null && exists) {
                    Result result = new Result(output.name(), files.fingerprint(output), job.succeeded());
                    run.memory().update(memory -> memory.historyOf(claim.storedName).current = result);
                    prune(output, claim, files);
                } else if (job == null && !exists) {
                    moveBack(output, claim, files);
                }
            }
        }
    }

    /** Hadoop turned the job down after the folder had been moved. */
    private void moveBack(Location output, Claim claim, FileTree files) throws CoreException {
        Location sibling = claim.movedTo;
        if (sibling != null) {
            files.rename(sibling, output);
            run.memory().update(memory -> {
                OutputHistory history = memory.historyOf(claim.storedName);
                history.previous.stream()
                        .filter(result -> result.name().equals(sibling.name()))
                        .findFirst()
                        .ifPresent(result -> {
                            history.previous.remove(result);
                            history.current = result;
                        });
            });
            run.frontend().note(Messages.text("output.restored", output.name()));
        }
    }

    private void prune(Location output, Claim claim, FileTree files) throws CoreException {
        OutputHistory history = run.memory().read().historyOf(claim.storedName);
        if (history.expired().isEmpty()) {
            return;
        }
        // A copy that the user changed or removed is forgotten, and so does not count as kept.
        List<Result> forgotten = new ArrayList<>();
        for (Result result : history.previous) {
            if (!result.fingerprint().equals(files.fingerprint(output.parent().resolve(result.name())))) {
                forgotten.add(result);
            }
        }
        history.previous.removeAll(forgotten);
        for (Result result : history.expired()) {
            files.delete(output.parent().resolve(result.name()));
            forgotten.add(result);
        }
        run.memory()
                .update(memory -> memory.historyOf(claim.storedName).previous.removeAll(forgotten));
    }
}
