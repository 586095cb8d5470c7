package org.howdah.core.run;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.Failures;
import org.howdah.core.Messages;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.files.Location;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.Place;
import org.howdah.protocol.Program;
import org.howdah.protocol.SandboxFolder;

/** Never silently elsewhere: a run keeps to the target that the user chose, and says where each job runs. */
final class Whereabouts {
    private final RunContext run;
    private boolean localAllowed;

    Whereabouts(RunContext run) {
        this.run = run;
    }

    /** Returns only where the program may change this cluster. */
    void requireChangeAllowed(String address, boolean onTarget, IProgressMonitor monitor) throws CoreException {
        if (onTarget && run.target().readOnly()) {
            throw Failures.of("where.readOnly", run.target().name());
        }
        if (!onTarget && !run.memory().read().allowed.contains(address)) {
            run.require(
                    Question.Kind.OTHER_CLUSTER,
                    Messages.text("where.otherCluster", run.target().name(), address),
                    monitor);
            run.memory().update(memory -> memory.allowed.add(address));
        }
    }

    void requireChangeAllowed(Place place, IProgressMonitor monitor) throws CoreException {
        Location location = Location.parse(place.uri);
        if (!location.isLocal()) {
            requireChangeAllowed(location.root().toString(), place.onTarget, monitor);
        }
    }

    /** Returns a note, once the user has agreed that the address stands for the target. */
    String map(String address, String finding, IProgressMonitor monitor) throws CoreException {
        String place = run.target() instanceof Local
                ? Messages.text("where.mappedFolder", run.workingFolder().resolve(Program.MAPPED_FOLDER))
                : run.target().name();
        run.require(Question.Kind.MAP_ADDRESS, finding + " " + Messages.text("where.notTarget", place), monitor);
        LaunchSettings.change(
                run.launch().getLaunchConfiguration(),
                copy -> LaunchSettings.setMapped(
                        copy,
                        Stream.concat(LaunchSettings.mapped(copy).stream(), Stream.of(address))
                                .toList()));
        return mapped(List.of(address));
    }

    String mapped(List<String> addresses) {
        return Messages.text(
                "where.mapped", String.join(", ", addresses), run.target().name());
    }

    /** Returns the line that says where the job runs, once it may run there. */
    String admit(JobPlan plan, IProgressMonitor monitor) throws CoreException {
        Place cluster = plan.cluster;
        String where;
        if (cluster != null) {
            requireChangeAllowed(cluster.uri, cluster.onTarget, monitor);
            where = cluster.onTarget ? run.target().name() + " (" + cluster.uri + ")" : cluster.uri;
        } else if (run.target() instanceof SandboxTarget && !SandboxFolder.HAS_YARN) {
            where = Messages.text("where.windowsSandbox");
        } else {
            if (!(run.target() instanceof Local) && !localAllowed) {
                run.require(
                        Question.Kind.RUN_LOCALLY,
                        Messages.text("where.local", run.target().name(), plan.runnerSetting),
                        monitor);
                localAllowed = true;
            }
            where = Messages.text("where.localRunner");
        }
        Place output = plan.output;
        if (output != null) {
            // A cluster's tasks write without asking.
            requireChangeAllowed(output, monitor);
        }
        Set<String> fileSystems = new LinkedHashSet<>();
        Stream.concat(plan.inputs.stream(), Stream.ofNullable(output))
                .forEach(place -> fileSystems.add(fileSystemOf(place.uri)));
        return Messages.text(
                "where.runs",
                plan.name,
                where,
                fileSystems.isEmpty() ? fileSystemOf(plan.workingFolder) : String.join(", ", fileSystems),
                plan.user);
    }

    private static String fileSystemOf(String uri) {
        Location location = Location.parse(uri);
        return location.scheme() + "://" + location.authority() + "/";
    }
}
