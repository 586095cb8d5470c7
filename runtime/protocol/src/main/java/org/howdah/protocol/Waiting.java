package org.howdah.protocol;

/** What YARN says while a job sits in ACCEPTED. Sizes are in megabytes. */
public final class Waiting {
    public String queue = "";
    /** What its application master needs. */
    public int megabytes;

    public boolean masterStarted;
    /** 0 where no node is healthy. */
    public int largestNode;

    public int mostFree;
    /** An unhealthy node's name and report; empty where there is none. */
    public String illness = "";
}
