package org.howdah.agent.client;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.protocol.Answer;
import org.howdah.protocol.Words;

/** Reports a dead host in seconds, where Hadoop's client would retry for minutes. */
public final class Reachability {
    private Reachability() {}

    public static void beforeConnect(Object fileSystem, Object[] arguments) throws IOException {
        requireNameNode((URI) arguments[0], (Configuration) arguments[1]);
    }

    public static void requireNameNode(URI fileSystem, Configuration conf) throws IOException {
        require(
                "NameNode",
                ClusterAddresses.nameNodes(fileSystem, conf),
                ClusterAddresses.isOverHttp(fileSystem),
                conf);
    }

    public static void requireJobService(Configuration conf) throws IOException {
        require(HadoopLine.JOB_SERVICE, ClusterAddresses.jobServices(conf), false, conf);
    }

    /** Returns as soon as one of the addresses answers. */
    private static void require(String service, List<String> addresses, boolean overHttp, Configuration conf)
            throws Unreachable {
        Map<String, CompletableFuture<Answer>> answers = new LinkedHashMap<>();
        addresses.forEach(address -> answers.put(address, Probe.ask(address, conf)));
        CompletableFuture<Boolean> found = new CompletableFuture<>();
        CompletableFuture.allOf(answers.values().stream()
                        .map(answer -> answer.thenAccept(met -> {
                            if (met.isAlive() && (overHttp || met != Answer.WEB)) {
                                found.complete(true);
                            }
                        }))
                        .toArray(CompletableFuture<?>[]::new))
                .whenComplete((all, failure) -> found.complete(addresses.isEmpty()));
        if (!found.join()) {
            throw new Unreachable(
                    Words.of(
                            "host.silent",
                            service,
                            addresses.stream()
                                    .map(address -> address + " ("
                                            + describe(answers.get(address).join()) + ")")
                                    .collect(Collectors.joining(" " + Words.of("host.or") + " "))),
                    " " + Words.of("host.advice"));
        }
    }

    private static String describe(Answer answer) {
        switch (answer) {
            case UNKNOWN_HOST:
                return Words.of("host.unknown");
            case REFUSED:
                return Words.of("host.refused");
            case WEB:
                return Words.of("host.web");
            case NO_PROXY:
                return Words.of("host.noProxy");
            default:
                return Words.of("host.noReply");
        }
    }

    /** A service that is certain not to answer. */
    public static final class Unreachable extends ConnectException {
        /** The message without its advice. */
        public final String finding;

        public Unreachable(String finding, String advice) {
            super(finding + advice);
            this.finding = finding;
        }
    }
}
