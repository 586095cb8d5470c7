package org.howdah.protocol;

/** What a client meets at an address. */
public enum Answer {
    /** The RPC port of Hadoop 2 or later. */
    RPC,
    WEB,
    /** Something that is neither, such as the RPC port of Hadoop 1. */
    OTHER,
    UNKNOWN_HOST,
    REFUSED,
    /** No connection, or no reply on it, in time. */
    SILENT,
    /** The SOCKS proxy itself cannot be reached. */
    NO_PROXY;

    public boolean isAlive() {
        return this == RPC || this == WEB || this == OTHER;
    }
}
