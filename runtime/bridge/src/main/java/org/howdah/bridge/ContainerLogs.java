package org.howdah.bridge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.v2.api.records.TaskAttemptReport;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.logaggregation.AggregatedLogFormat;
import org.howdah.protocol.Words;

/** A container's logs: in HDFS where the cluster has aggregated them, and otherwise on its node. */
final class ContainerLogs {
    private final Client client;
    private final ContainerId container;
    private final String node;
    private final String nodeWeb;
    private final String owner;

    /** The node and its web server are HOST:PORT. */
    ContainerLogs(Client client, ContainerId container, String node, String nodeWeb, String owner) {
        this.client = client;
        this.container = container;
        this.node = node;
        this.nodeWeb = nodeWeb;
        this.owner = owner;
    }

    static ContainerLogs of(Client client, TaskAttemptReport attempt, String owner) throws IOException {
        HadoopFiles.require(attempt.getContainerId() != null, Words.of("log.noContainer"));
        String host = attempt.getNodeManagerHost() + ":";
        return new ContainerLogs(
                client,
                attempt.getContainerId(),
                host + attempt.getNodeManagerPort(),
                host + attempt.getNodeManagerHttpPort(),
                owner);
    }

    void read(String name, LogTail tail) throws IOException {
        for (Path file : aggregated()) {
            if (readAggregated(file, name, tail)) {
                return;
            }
        }
        String scheme = "HTTPS_ONLY".equals(client.conf().get("yarn.http.policy")) ? "https" : "http";
        tail.download(scheme + "://" + nodeWeb + "/ws/v1/node/containerlogs/" + container + "/" + name);
    }

    /** Hadoop 3.3 put a level of buckets above the applications' folders. */
    private List<Path> aggregated() throws IOException {
        Path root = new Path(client.conf().get("yarn.nodemanager.remote-app-log-dir", "/tmp/logs"), owner);
        String application =
                container.getApplicationAttemptId().getApplicationId().toString();
        String bucket = application.substring(application.length() - 4);

        FileSystem files = client.filesOf(root);
        List<Path> found = new ArrayList<>();
        for (String folders : Arrays.asList("*/", "*/" + bucket + "/")) {
            try {
                FileStatus[] matches =
                        files.globStatus(new Path(root, folders + application + "/" + node.replace(':', '_') + "*"));
                Arrays.stream(matches == null ? new FileStatus[0] : matches)
                        .map(FileStatus::getPath)
                        .filter(path -> !path.getName().endsWith(".tmp")
                                && !path.toString().contains("-ifile/"))
                        .forEach(found::add);
            } catch (org.apache.hadoop.security.AccessControlException anothersJob) {
                // The node may still show it.
            }
        }
        return found;
    }

    private boolean readAggregated(Path file, String name, LogTail tail) throws IOException {
        AggregatedLogFormat.LogReader reader = new AggregatedLogFormat.LogReader(client.conf(), file);
        try {
            AggregatedLogFormat.ContainerLogsReader logs = reader.getContainerLogsReader(container);
            for (String log = logs == null ? null : logs.nextLog(); logs != null && log != null; log = logs.nextLog()) {
                if (log.equals(name)) {
                    tail.read(buffer -> logs.read(buffer, 0, buffer.length));
                    return true;
                }
            }
            return false;
        } finally {
            reader.close();
        }
    }
}
