package org.howdah.protocol;

/** A DataNode, and how this machine can reach it. */
public final class DataNodeReach {
    public String hostName = "";
    /** IP:PORT, as the NameNode gives it. */
    public String address = "";

    public boolean byAddress;
    public boolean byName;
}
