package org.howdah.protocol;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** How a client reaches a target. An empty text is a setting that was not made. */
public final class Connection {
    /** Whether this is Hadoop's local runner on this machine's files. */
    public boolean local;
    /** Whether its jobs go to the local runner, as those of the Sandbox do on Windows. */
    public boolean localRunner;
    /** The folder with the target's *-site.xml files. */
    public String siteFolder = "";
    /** Hadoop settings that outrank those files. */
    public Map<String, String> settings = new LinkedHashMap<>();

    public String user = "";
    /** HOST:PORT. */
    public String socksProxy = "";
    /** The address to use for a host name, or for an address that holds only inside the cluster. */
    public Map<String, String> hosts = new LinkedHashMap<>();
    /** Whether DataNodes are reached by their host names, not by the addresses that the NameNode gives. */
    public boolean dataNodeNames;

    public String principal = "";
    public String keytab = "";
    public String ticketCache = "";
    /** A krb5.conf. */
    public String kerberosFile = "";

    /** The IDE's. */
    public String language = Locale.getDefault().getLanguage();
}
