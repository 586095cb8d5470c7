package org.howdah.protocol;

import java.util.Map;

/** How a bridge finds a job. */
public final class JobAddress {
    public final String id;
    /** Empty for the one who is logged in. */
    public final String user;
    /** As in {@link JobPlan#clusterSettings}; none for the target's own cluster. */
    public final Map<String, String> clusterSettings;

    public JobAddress(String id, String user, Map<String, String> clusterSettings) {
        this.id = id;
        this.user = user;
        this.clusterSettings = clusterSettings;
    }
}
