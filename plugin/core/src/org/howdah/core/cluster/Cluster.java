package org.howdah.core.cluster;

import java.util.Map;
import java.util.Objects;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;
import org.howdah.core.Secrets;
import org.howdah.core.library.HadoopVersion;
import org.howdah.protocol.Connection;

/**
 * A cluster, given by a folder of its *-site.xml files or by its addresses. An empty text is a setting that was not
 * made.
 *
 * @param properties outrank both
 */
public record Cluster(
        String name,
        String folder,
        String hadoopVersion,
        boolean readOnly,
        Addresses addresses,
        Account account,
        Network network,
        Map<String, String> properties)
        implements Target {
    static final String ID_PREFIX = "cluster:";

    /** A stored cluster may lack any of the last four. */
    public Cluster {
        addresses = Objects.requireNonNullElse(addresses, Addresses.NONE);
        account = Objects.requireNonNullElse(account, Account.NONE);
        network = Objects.requireNonNullElse(network, Network.DIRECT);
        properties = Objects.requireNonNullElse(properties, Map.of());
    }

    public static Cluster ofSiteFiles(String name, String folder, HadoopVersion version) {
        return new Cluster(name, folder, version.name(), false, Addresses.NONE, Account.NONE, Network.DIRECT, Map.of());
    }

    public static Cluster ofAddresses(String name, Addresses addresses, HadoopVersion version) {
        return ofSiteFiles(name, "", version).with(addresses);
    }

    public Cluster named(String newName) {
        return new Cluster(newName, folder, hadoopVersion, readOnly, addresses, account, network, properties);
    }

    public Cluster with(HadoopVersion version) {
        return new Cluster(name, folder, version.name(), readOnly, addresses, account, network, properties);
    }

    public Cluster with(Addresses other) {
        return new Cluster(name, folder, hadoopVersion, readOnly, other, account, network, properties);
    }

    public Cluster with(Account other) {
        return new Cluster(name, folder, hadoopVersion, readOnly, addresses, other, network, properties);
    }

    public Cluster with(Network other) {
        return new Cluster(name, folder, hadoopVersion, readOnly, addresses, account, other, properties);
    }

    public Cluster with(Map<String, String> other) {
        return new Cluster(name, folder, hadoopVersion, readOnly, addresses, account, network, other);
    }

    @Override
    public String id() {
        return ID_PREFIX + name;
    }

    @Override
    public HadoopVersion version() {
        return new HadoopVersion(hadoopVersion);
    }

    @Override
    public Connection connection() throws CoreException {
        Connection connection = new Connection();
        if (folder.isEmpty()) {
            connection.settings.putAll(addresses.settings(version()));
        } else {
            connection.siteFolder = SiteFiles.requireValid(folder).toString();
        }
        if (addresses.web().contains("@")) {
            throw Failures.of("cluster.webSecret");
        }
        account.applyTo(connection, version());
        network.applyTo(connection);
        for (String key : properties.keySet()) {
            if (Secrets.isCertain(key)) {
                throw Failures.of("cluster.secret", key);
            }
        }
        connection.settings.putAll(properties);
        return connection;
    }
}
