package org.howdah.core.cluster;

import org.howdah.core.Messages;
import org.howdah.core.library.HadoopVersion;
import org.howdah.protocol.Connection;

/** Hadoop's local runner and this machine's disk. */
public record Local(HadoopVersion version) implements Target {
    public static final String ID = "local";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String name() {
        return Messages.text("target.local");
    }

    @Override
    public Connection connection() {
        Connection connection = new Connection();
        connection.local = true;
        connection.localRunner = true;
        return connection;
    }
}
