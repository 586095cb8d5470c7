package org.howdah.agent.driver;

import java.io.File;
import java.util.LinkedHashMap;
import java.util.Map;
import org.howdah.agent.desktop.DesktopPatches;
import org.howdah.agent.desktop.HadoopLine;

/**
 * Settings that shorten a run, or fit it to this desktop, and cannot change its result. Any other setting outranks
 * them.
 */
public final class Tuning {
    public static final int LOCAL_POLL_MILLIS = 2;
    private static final int CLUSTER_POLL_MILLIS = 100;

    private static volatile boolean on = true;

    private Tuning() {}

    /** Whether the launch allows what only makes it faster. */
    public static boolean isOn() {
        return on;
    }

    static void use(boolean wanted) {
        on = wanted;
    }

    static Map<String, String> settings(boolean local, File scratch) {
        Map<String, String> settings = new LinkedHashMap<>();
        if (on) {
            String pollMillis = String.valueOf(local ? LOCAL_POLL_MILLIS : CLUSTER_POLL_MILLIS);
            settings.put("mapreduce.client.progressmonitor.pollinterval", pollMillis);
            settings.put("mapreduce.client.completion.pollinterval", pollMillis);
        }
        if (local) {
            settings.putAll(workFolders(scratch));
        } else if (DesktopPatches.WINDOWS) {
            // Otherwise the commands that start a job's containers are written for cmd.exe.
            settings.put("mapreduce.app-submission.cross-platform", "true");
        }
        return settings;
    }

    /** The local runner leaves its work files behind; here they go with the run. */
    public static Map<String, String> workFolders(File scratch) {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put(HadoopLine.LOCAL_FOLDER_KEY, new File(scratch, "local").getPath());
        settings.put("mapreduce.jobtracker.staging.root.dir", new File(scratch, "staging").getPath());
        return settings;
    }
}
