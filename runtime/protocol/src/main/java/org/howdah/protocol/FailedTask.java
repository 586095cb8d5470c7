package org.howdah.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/** An attempt that failed, with all that is needed to run it again. */
public final class FailedTask {
    public String attemptId = "";
    public String trace = "";
    public Map<String, String> configuration = new LinkedHashMap<>();

    /** As in {@link JobPlan#mapHint}; 0 where it is not known. */
    public int mapHint;

    /** When its job was submitted. */
    public long submitted;

    /** Whether the target's file system may have had another port then, as the Sandbox's has. */
    public boolean portChanges;
}
