package org.howdah.bridge;

import java.net.URI;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobQueueInfo;
import org.apache.hadoop.security.UserGroupInformation;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.client.ClusterAddresses;
import org.howdah.agent.client.Probe;
import org.howdah.agent.client.YarnFolders;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.protocol.Answer;
import org.howdah.protocol.ClusterFacts;
import org.howdah.protocol.ClusterService;
import org.howdah.protocol.DataNodeReach;
import org.howdah.protocol.JobFolders;
import org.howdah.protocol.Words;

/** What Test Connection asks of a cluster. */
final class ClusterState implements ClusterService {

    /** Hadoop's default, which is no address that a client can use. */
    private static final String ANY_HOST = "0.0.0.0:";

    private final Client client;

    ClusterState(Client client) {
        this.client = client;
    }

    @Override
    public CompletableFuture<ClusterFacts> facts() {
        return client.call(() -> {
            JobConf conf = client.conf();
            URI fileSystem = FileSystem.getDefaultUri(conf);
            ClusterFacts facts = new ClusterFacts();
            facts.fileSystem = fileSystem.toString();
            facts.nameNodes = ClusterAddresses.nameNodes(fileSystem, conf);
            facts.overHttp = ClusterAddresses.isOverHttp(fileSystem);
            facts.nameNodeWeb = conf.getValByRegex("^dfs\\.namenode\\.http-address").values().stream()
                    .filter(address -> !address.startsWith(ANY_HOST))
                    .sorted()
                    .findFirst()
                    .orElse("");
            if (!HadoopLine.isLocalRunner(conf)) {
                facts.jobServices = ClusterAddresses.jobServices(conf).stream()
                        .filter(address -> !address.startsWith(ANY_HOST))
                        .collect(Collectors.toList());
            }
            String history = conf.get("mapreduce.jobhistory.address", ANY_HOST).trim();
            facts.historyServer = history.startsWith(ANY_HOST) ? "" : history;
            return facts;
        });
    }

    @Override
    public CompletableFuture<Map<String, Answer>> probe(ClusterFacts facts) {
        return client.call(() -> {
            Map<String, CompletableFuture<Answer>> asked = new LinkedHashMap<>();
            Stream.of(facts.nameNodes, facts.jobServices, Collections.singletonList(facts.historyServer))
                    .flatMap(List::stream)
                    .filter(address -> !address.isEmpty())
                    .forEach(address -> asked.put(address, Probe.ask(address, client.conf())));
            Map<String, Answer> answers = new LinkedHashMap<>();
            asked.forEach((address, answer) -> answers.put(address, answer.join()));
            return answers;
        });
    }

    @Override
    public CompletableFuture<String> login() {
        return client.as("", () -> UserGroupInformation.getCurrentUser().getShortUserName());
    }

    @Override
    public CompletableFuture<Boolean> isInSafeMode() {
        return client.as("", () -> new HdfsState(client.conf()).isInSafeMode());
    }

    @Override
    public CompletableFuture<List<DataNodeReach>> dataNodes(@Nullable String writableFolder) {
        return client.as(
                "",
                () -> new HdfsState(client.conf())
                        .dataNodes(writableFolder == null ? null : Client.path(writableFolder)));
    }

    @Override
    public CompletableFuture<JobFolders> jobFolders() {
        return client.as("", () -> YarnFolders.of(client.conf()));
    }

    @Override
    public CompletableFuture<Integer> taskNodes() {
        return client.as("", () -> {
            JobClient jobs = new JobClient(client.conf());
            int nodes = jobs.getClusterStatus().getTaskTrackers();
            String queue = client.conf().getQueueName();
            if (!queue.equals(JobConf.DEFAULT_QUEUE_NAME)) {
                List<String> queues = Arrays.stream(jobs.getQueues())
                        .map(JobQueueInfo::getQueueName)
                        .collect(Collectors.toList());
                HadoopFiles.require(
                        queues.stream().anyMatch(known -> leafOf(known).equals(leafOf(queue))),
                        Words.of("job.noQueue", queue, String.join(", ", queues)));
            }
            return nodes;
        });
    }

    private static String leafOf(String queue) {
        return queue.substring(queue.lastIndexOf('.') + 1);
    }
}
