package org.howdah.protocol;

/** The URIs of the folders that each of a user's jobs on YARN writes to. */
public final class JobFolders {
    public final String staging;
    /** Where a job leaves its record for the history server. */
    public final String history;

    public JobFolders(String staging, String history) {
        this.staging = staging;
        this.history = history;
    }
}
