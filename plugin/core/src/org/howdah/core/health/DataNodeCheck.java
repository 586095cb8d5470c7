package org.howdah.core.health;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.core.Messages;
import org.howdah.core.cluster.Cluster;
import org.howdah.protocol.DataNodeReach;

/** Explains DataNodes that the NameNode knows and this machine cannot reach. */
final class DataNodeCheck {
    private DataNodeCheck() {}

    static Finding explain(String title, Cluster cluster, @Nullable List<DataNodeReach> nodes) {
        if (nodes == null) {
            return Finding.unknown(title, Messages.text("check.nodesUnknown"));
        }
        if (nodes.isEmpty()) {
            return Finding.failed(title, Messages.text("check.noDataNodes"));
        }
        boolean byName = cluster.network().dataNodeNames();
        List<DataNodeReach> lost = nodes.stream()
                .filter(node -> !(byName ? node.byName : node.byAddress))
                .toList();
        if (lost.isEmpty()) {
            return Finding.good(title, nodes.stream().map(node -> node.hostName).collect(Collectors.joining(", ")));
        }
        String problem = Messages.text(
                "check.lostNodes",
                lost.stream()
                        .map(node -> node.hostName + " (" + node.address + ")")
                        .collect(Collectors.joining(", ")));
        if (!byName && nodes.stream().allMatch(node -> node.byName)) {
            return Finding.failed(title, problem + " " + Messages.text("check.namesWork"))
                    .offering(
                            Messages.text("check.useNames"),
                            cluster.with(cluster.network().byDataNodeNames()));
        }
        return Finding.failed(title, problem + " " + Messages.text("check.mapNodes"));
    }
}
