package org.howdah.agent.desktop;

import java.net.URI;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.eclipse.jdt.annotation.Nullable;

/** The differences between Hadoop 1.x and the later lines. */
public final class HadoopLine {
    public static final boolean IS_1 =
            ClassLoader.getSystemResource("org/apache/hadoop/mapreduce/JobSubmitter.class") == null;

    /** The setting whose value is "local" for the local runner. */
    public static final String RUNNER_KEY = IS_1 ? "mapred.job.tracker" : "mapreduce.framework.name";

    public static final String FILE_SYSTEM_KEY = IS_1 ? "fs.default.name" : "fs.defaultFS";
    public static final String LOCAL_FOLDER_KEY = IS_1 ? "mapred.local.dir" : "mapreduce.cluster.local.dir";
    public static final String JOB_SERVICE = IS_1 ? "JobTracker" : "ResourceManager";
    public static final String MULTIPLE_INPUTS_KEY =
            IS_1 ? "mapred.input.dir.formats" : "mapreduce.input.multipleinputs.dir.formats";
    public static final String NEW_INPUT_FORMAT_KEY =
            IS_1 ? "mapreduce.inputformat.class" : "mapreduce.job.inputformat.class";

    private HadoopLine() {}

    /** Where a setting was made, which 1.x does not record. */
    public static @Nullable String sourceOf(String key, Configuration conf) {
        String[] sources = IS_1 ? null : conf.getPropertySources(key);
        return sources == null || sources.length == 0 ? null : sources[0];
    }

    public static boolean isLocalRunner(Configuration conf) {
        return "local".equals(conf.get(RUNNER_KEY, "local"));
    }

    /** The kind is files or archives. */
    public static List<URI> cacheSources(Configuration conf, String kind) {
        return conf.getStringCollection((IS_1 ? "mapred.cache." : "mapreduce.job.cache.") + kind).stream()
                .map(uri -> URI.create(uri.trim()))
                .collect(Collectors.toList());
    }

    /** Where a task finds them. */
    public static Collection<String> cacheCopies(Configuration conf, String kind) {
        return conf.getStringCollection(
                IS_1
                        ? "mapred.cache.local" + kind.substring(0, 1).toUpperCase(Locale.ROOT) + kind.substring(1)
                        : "mapreduce.job.cache.local." + kind);
    }
}
