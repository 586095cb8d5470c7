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
final class Tuning {
    private Tuning() {}

    static Map<String, String> settings(boolean local, File scratch) {
        Map<String, String> settings = new LinkedHashMap<>();
        String pollMillis = local ? "10" : "250";
        settings.put("mapreduce.client.progressmonitor.pollinterval", pollMillis);
        settings.put("mapreduce.client.completion.pollinterval", pollMillis);
        if (local) {
            // The local runner leaves its work files behind; here they go with the run.
            settings.put(HadoopLine.LOCAL_FOLDER_KEY, new File(scratch, "local").getPath());
            settings.put("mapreduce.jobtracker.staging.root.dir", new File(scratch, "staging").getPath());
        } else if (DesktopPatches.WINDOWS) {
            // Otherwise the commands that start a job's containers are written for cmd.exe.
            settings.put("mapreduce.app-submission.cross-platform", "true");
        }
        return settings;
    }
}
