package org.howdah.agent.driver;

import java.io.File;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.howdah.agent.desktop.HadoopLine;

/** Settings that shorten a run and cannot change its result. Any other setting outranks them. */
final class Tuning {
    private static final String MASTER_OPTIONS = "yarn.app.mapreduce.am.admin-command-opts";
    private static final String QUICK_COMPILER = "-XX:TieredStopAtLevel=1";
    private static final int FEW_TASKS = 20;

    private Tuning() {}

    /** A small job's application master ends before the optimizing compiler pays off. It runs no task of the user's. */
    static void fitToSize(Configuration job) {
        if (job.get(MASTER_OPTIONS, QUICK_COMPILER).equals(QUICK_COMPILER)) {
            boolean small = job.getInt("mapreduce.job.maps", 0) + job.getInt("mapreduce.job.reduces", 0) <= FEW_TASKS;
            if (small && !job.getBoolean("mapreduce.job.ubertask.enable", false)) {
                job.set(MASTER_OPTIONS, QUICK_COMPILER);
            } else {
                // The configuration may be a copy of a small job's.
                job.unset(MASTER_OPTIONS);
            }
        }
    }

    static Map<String, String> settings(boolean local, File scratch) {
        Map<String, String> settings = new LinkedHashMap<>();
        String pollMillis = local ? "10" : "250";
        settings.put("mapreduce.client.progressmonitor.pollinterval", pollMillis);
        settings.put("mapreduce.client.completion.pollinterval", pollMillis);
        if (local) {
            // The local runner leaves its work files behind; here they go with the run.
            settings.put(HadoopLine.LOCAL_FOLDER_KEY, new File(scratch, "local").getPath());
            settings.put("mapreduce.jobtracker.staging.root.dir", new File(scratch, "staging").getPath());
        }
        return settings;
    }
}
