package org.howdah.agent.trial;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.agent.driver.Tuning;
import org.howdah.agent.driver.Wirings;
import org.howdah.agent.tuning.SharedJvm;
import org.howdah.protocol.Slot;

/** Keeps each job of a trial on the local runner, and its output in files, whatever the code sets. */
public final class LocalJobs {
    /** Holds the class of an OutputFormat that was left out. */
    public static final String LEFT_OUT = "howdah.preview.outputformat";

    private LocalJobs() {}

    public static void beforeJobClient(Object cluster, Object[] arguments) {
        Configuration conf = (Configuration) arguments[arguments.length - 1];
        conf.set(HadoopLine.RUNNER_KEY, "local");
        conf.set("hadoop.tmp.dir", System.getProperty("java.io.tmpdir"));
        Tuning.workFolders(Effects.scratch()).forEach(conf::set);
        conf.setInt(SharedJvm.LOCAL_MAPS, 1);
        conf.setInt("mapreduce.local.reduce.tasks.maximum", 1);
        conf.setInt(Job.PROGRESS_MONITOR_POLL_INTERVAL_KEY, Tuning.LOCAL_POLL_MILLIS);
        conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, Tuning.LOCAL_POLL_MILLIS);
        conf.set(MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, "org.apache.hadoop.mapred.MapTask$MapOutputBuffer");
        conf.unset(MRJobConfig.MAPREDUCE_APPLICATION_FRAMEWORK_PATH);
        conf.unset(MRJobConfig.MR_JOB_END_NOTIFICATION_URL);
    }

    public static void beforeSpecs(Object submitter, Object[] arguments) throws ClassNotFoundException {
        JobConf conf = (JobConf) ((Job) arguments[0]).getConfiguration();
        String key = Wirings.keys(conf).get(Slot.OUTPUT_FORMAT);
        String format = conf.get(key, "").trim();
        if (format.matches("org\\.apache\\.hadoop\\..*\\.LazyOutputFormat")) {
            format = conf.get("mapreduce.output.lazyoutputformat.outputformat", format);
        }
        if (!format.isEmpty() && !writesFiles(conf.getClassByName(format))) {
            conf.set(LEFT_OUT, format);
            conf.set(
                    key,
                    (key.startsWith("mapreduce")
                                    ? NullOutputFormat.class
                                    : org.apache.hadoop.mapred.lib.NullOutputFormat.class)
                            .getName());
        }
    }

    private static boolean writesFiles(Class<?> format) {
        return FileOutputFormat.class.isAssignableFrom(format)
                || org.apache.hadoop.mapred.FileOutputFormat.class.isAssignableFrom(format);
    }
}
