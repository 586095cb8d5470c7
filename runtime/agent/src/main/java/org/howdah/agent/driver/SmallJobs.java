package org.howdah.agent.driver;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.howdah.agent.desktop.HadoopLine;

/** A small job's JVMs on a cluster end before the optimizing compiler pays off, so they start without it. */
public final class SmallJobs {
    static final String MASTER_OPTIONS = "yarn.app.mapreduce.am.admin-command-opts";
    static final String MAP_OPTIONS = "mapreduce.admin.map.child.java.opts";
    private static final String REDUCE_OPTIONS = "mapreduce.admin.reduce.child.java.opts";
    private static final String QUICK = "-XX:TieredStopAtLevel=1";
    private static final int FEW_TASKS = 20;
    public static final long LITTLE_TEXT_BYTES = 1 << 20;

    private SmallJobs() {}

    /** Needs the number of map tasks, which is known once the splits are written. */
    static void tune(JobConf job, long inputBytes) {
        boolean small = !HadoopLine.isLocalRunner(job) && job.getNumMapTasks() + job.getNumReduceTasks() <= FEW_TASKS;
        boolean littleWork = small && readsText(job) && inputBytes <= LITTLE_TEXT_BYTES;
        // In uber mode the master runs the tasks itself.
        offer(job, MASTER_OPTIONS, QUICK, job.getBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false) ? littleWork : small);
        offer(job, MAP_OPTIONS, MRJobConfig.DEFAULT_MAPRED_ADMIN_JAVA_OPTS + QUICK, littleWork);
        offer(job, REDUCE_OPTIONS, MRJobConfig.DEFAULT_MAPRED_ADMIN_JAVA_OPTS + QUICK, littleWork);
    }

    /** Other formats often feed a few parameters to a long computation. */
    private static boolean readsText(JobConf job) {
        return JobPlans.inputFormat(job).matches("org\\.apache\\.hadoop\\..*TextInputFormat");
    }

    /** Leaves a value of the cluster's or the program's alone. Its own may have come with a copy of a smaller job. */
    private static void offer(JobConf job, String key, String value, boolean wanted) {
        if (job.get(key, value).equals(value)) {
            if (wanted) {
                job.set(key, value);
            } else {
                job.unset(key);
            }
        }
    }
}
