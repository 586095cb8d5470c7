package org.howdah.protocol;

/** One file to copy. It is written as a draft, which gets the final name in one step. */
public final class CopyOrder {
    /** The same for all files of one transfer. */
    public String ticket = "";

    public String user = "";
    /** A URI, or another bridge's invitation. */
    public String source = "";

    public boolean invited;
    public String draft = "";
    public String destination = "";
    /** The most that a new file may allow; the umask takes from that. */
    public int mode = 0666;

    /** Whether the destination is a file to replace. Its mode, group and ACL are kept. */
    public boolean replace;
}
