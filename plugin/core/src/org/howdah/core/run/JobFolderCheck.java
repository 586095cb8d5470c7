package org.howdah.core.run;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.howdah.core.cluster.Target;
import org.howdah.core.files.Location;
import org.howdah.core.files.RemoteFiles;
import org.howdah.core.health.UserFolders;
import org.howdah.protocol.JobFolders;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.Place;

/** Before a submission, checks the folders without which Hadoop would fail the job. */
final class JobFolderCheck {
    private JobFolderCheck() {}

    /** Returns notes on what was mended. */
    static List<String> require(JobPlan plan, Target target, IProgressMonitor monitor) throws CoreException {
        Place cluster = plan.cluster;
        JobFolders folders = plan.folders;
        List<String> notes = new ArrayList<>();
        if (cluster == null || !cluster.onTarget || folders == null) {
            return notes;
        }
        RemoteFiles files = new RemoteFiles(target, plan.user, monitor);
        UserFolders check = new UserFolders(files, plan.user, true);
        List<String> refusals = new ArrayList<>();
        Map<UserFolders.Kind, Location> needed = new EnumMap<>(Map.of(
                UserFolders.Kind.STAGING,
                Location.parse(folders.staging),
                UserFolders.Kind.HISTORY,
                Location.parse(folders.history)));
        Location home = files.home();
        Place output = plan.output;
        // An output further down may lie in a folder that is open although the home folder is not.
        if (output != null && Location.parse(output.uri).parent().equals(home)) {
            needed.put(UserFolders.Kind.HOME, home);
        }
        // Other file systems make up their owners and modes.
        needed.values().removeIf(folder -> !folder.scheme().matches("hdfs|viewfs"));
        for (Map.Entry<UserFolders.Kind, Location> folder : needed.entrySet()) {
            try {
                notes.addAll(check.require(folder.getKey(), folder.getValue()).notes());
            } catch (CoreException e) {
                // A request that failed proves nothing about the job.
                if (e.getCause() == null) {
                    refusals.add(e.getMessage());
                }
            }
        }
        if (!refusals.isEmpty()) {
            throw new CoreException(Status.error(refusals.stream().distinct().collect(Collectors.joining("\n"))));
        }
        return notes;
    }
}
