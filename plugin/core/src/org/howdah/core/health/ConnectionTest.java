package org.howdah.core.health;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.Failures;
import org.howdah.core.Messages;
import org.howdah.core.cluster.BridgeProcess;
import org.howdah.core.cluster.Bridges;
import org.howdah.core.cluster.Cluster;
import org.howdah.core.files.Location;
import org.howdah.core.files.RemoteFiles;
import org.howdah.protocol.Answer;
import org.howdah.protocol.Bridge;
import org.howdah.protocol.ClusterFacts;
import org.howdah.protocol.JobFolders;

/** Test Connection: each step that a job needs, in the order in which it would meet them. */
public final class ConnectionTest {
    private final Cluster cluster;
    private final BridgeProcess bridge;
    private final RemoteFiles files;
    private final Consumer<Finding> report;
    private final IProgressMonitor monitor;

    private interface Step {
        Finding take(String title) throws CoreException;
    }

    private ConnectionTest(Cluster cluster, BridgeProcess bridge, Consumer<Finding> report, IProgressMonitor monitor) {
        this.cluster = cluster;
        this.bridge = bridge;
        this.report = report;
        this.monitor = monitor;
        files = new RemoteFiles(bridge, "", monitor);
    }

    /** The cluster need not be saved. Steps that depend on a failed one are left out. */
    public static void run(Cluster cluster, Consumer<Finding> report, IProgressMonitor monitor) {
        try (BridgeProcess bridge = Bridges.separate(cluster, monitor)) {
            new ConnectionTest(cluster, bridge, report, monitor).takeSteps();
        } catch (CoreException e) {
            report.accept(Finding.failed(Messages.text("check.settings"), e.getMessage()));
        }
    }

    private void takeSteps() throws CoreException {
        ClusterFacts facts = bridge.call(Bridge::facts, monitor);
        if (facts.fileSystem.startsWith("file:")) {
            throw Failures.of("check.noFileSystem", facts.fileSystem);
        }
        Map<String, Answer> answers = bridge.call(remote -> remote.probe(facts), monitor);
        AddressCheck ports = new AddressCheck(cluster, answers);
        report.accept(ports.names());
        boolean hdfs = step(
                        "check.nameNode", title -> ports.ports(title, facts.nameNodes, facts.overHttp, "8020, 9000"))
                && step("check.version", title -> new VersionCheck(cluster, facts, answers).check(title, monitor))
                && step("check.login", this::login);
        boolean writable = hdfs && step("check.safeMode", this::safeMode) && !cluster.readOnly();
        if (hdfs) {
            Location home = files.home();
            boolean usable = folder(UserFolders.Kind.HOME, home, writable) && writable;
            step(
                    "check.dataNodes",
                    title -> DataNodeCheck.explain(
                            title,
                            cluster,
                            bridge.call(remote -> remote.dataNodes(usable ? home.uri() : null), monitor)));
        }
        boolean classic = cluster.version().isClassic();
        step(classic ? "check.jobTracker" : "check.resourceManager", title -> jobService(title, facts, ports, hdfs));
        if (!classic && !facts.overHttp && !facts.jobServices.isEmpty()) {
            yarnSteps(facts, ports, hdfs, writable);
        }
    }

    private void yarnSteps(ClusterFacts facts, AddressCheck ports, boolean hdfs, boolean writable)
            throws CoreException {
        step("check.history", title -> {
            Finding found = facts.historyServer.isEmpty()
                    ? Finding.failed(title, Messages.text("check.noHistory"))
                    : ports.ports(title, List.of(facts.historyServer), false, "10020");
            return found.grade() == Finding.Grade.GOOD
                    ? found
                    : Finding.failed(title, found.text() + " " + Messages.text("check.historyUse"))
                            .asWarning();
        });
        if (hdfs) {
            JobFolders folders = bridge.call(Bridge::jobFolders, monitor);
            folder(UserFolders.Kind.STAGING, Location.parse(folders.staging), writable);
            folder(UserFolders.Kind.HISTORY, Location.parse(folders.history), writable);
        }
    }

    private Finding login(String title) throws CoreException {
        String user = bridge.call(Bridge::login, monitor);
        try {
            files.stat(files.home().root());
        } catch (CoreException e) {
            String cure = String.valueOf(e.getMessage())
                            .matches("(?s).*(SIMPLE authentication is not enabled|cannot authenticate via).*")
                    ? Messages.text("check.needsKerberos")
                    : Messages.text("check.rejected");
            return Finding.failed(title, e.getMessage() + "\n" + cure);
        }
        return Finding.good(title, Messages.text("check.user", user));
    }

    private Finding safeMode(String title) throws CoreException {
        Optional<Boolean> on = Optional.ofNullable(bridge.call(Bridge::isInSafeMode, monitor));
        if (on.isEmpty()) {
            return Finding.unknown(title, Messages.text("check.notAsked"));
        }
        return on.get()
                ? Finding.failed(title, Messages.text("check.inSafeMode"))
                : Finding.good(title, Messages.text("check.off"));
    }

    private Finding jobService(String title, ClusterFacts facts, AddressCheck ports, boolean loggedIn)
            throws CoreException {
        if (facts.jobServices.isEmpty()) {
            return Finding.failed(title, Messages.text("check.noJobService")).asWarning();
        }
        if (facts.overHttp) {
            return Finding.failed(title, Messages.text("check.noJobsOverHttp")).asWarning();
        }
        Finding found =
                ports.anyPort(title, facts.jobServices, cluster.version().isClassic() ? "9001" : "8032");
        if (found.grade() == Finding.Grade.FAILED || !loggedIn) {
            return found;
        }
        int nodes = bridge.call(Bridge::taskNodes, monitor);
        if (nodes == 0) {
            return Finding.failed(title, Messages.text("check.noNodes"));
        }
        return Finding.good(title, Messages.text("check.nodes", found.text(), nodes));
    }

    private boolean folder(UserFolders.Kind kind, Location folder, boolean mayChange) throws CoreException {
        String user = bridge.call(Bridge::login, monitor);
        return take(kind.title(), title -> {
            UserFolders.Outcome outcome = new UserFolders(files, user, mayChange).require(kind, folder);
            String text = outcome.notes().isEmpty() ? folder.path() : String.join("\n", outcome.notes());
            return outcome.sound()
                    ? Finding.good(title, text)
                    : Finding.failed(title, text).asWarning();
        });
    }

    private boolean step(String titleKey, Step step) {
        return take(Messages.text(titleKey), step);
    }

    /** Returns whether the steps that depend on this one can go on. */
    private boolean take(String title, Step step) {
        monitor.subTask(title);
        Finding finding;
        try {
            finding = step.take(title);
        } catch (CoreException e) {
            finding = Finding.failed(title, e.getMessage());
        }
        report.accept(finding);
        return finding.grade() != Finding.Grade.FAILED;
    }
}
