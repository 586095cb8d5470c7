package org.howdah.agent.driver;

import org.eclipse.jdt.annotation.Nullable;

/** Hadoop 1 joins a job's class path with this machine's separator, and the cluster splits it at its own. */
public final class ClusterSeparator {
    private static volatile boolean onCluster;

    private ClusterSeparator() {}

    static void use(boolean cluster) {
        onCluster = cluster;
    }

    public static @Nullable String getProperty(String key) {
        return onCluster && key.equals("path.separator") ? ":" : System.getProperty(key);
    }
}
