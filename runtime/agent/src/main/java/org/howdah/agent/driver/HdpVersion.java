package org.howdah.agent.driver;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.howdah.protocol.Words;

/** Hortonworks' site files use ${hdp.version}, which only its own start scripts define. */
final class HdpVersion {
    private static final String KEY = "hdp.version";
    private static final String VARIABLE = "${" + KEY + "}";

    private HdpVersion() {}

    /** Takes the version from the name of the folder in which the cluster keeps its MapReduce archive. */
    static void resolve(JobConf conf) throws IOException {
        String archive = conf.get("mapreduce.application.framework.path", "");
        if (!(archive + conf.get("mapreduce.application.classpath")).contains(VARIABLE)) {
            return;
        }
        Path parent =
                new Path(archive.contains(VARIABLE) ? archive.substring(0, archive.indexOf(VARIABLE)) : "/hdp/apps");
        FileSystem files = parent.getFileSystem(conf);
        List<String> versions = Arrays.stream(files.exists(parent) ? files.listStatus(parent) : new FileStatus[0])
                .map(folder -> folder.getPath().getName())
                .collect(Collectors.toList());
        if (versions.size() != 1) {
            throw Ide.stop(Words.of("run.hdpVersion", VARIABLE, parent, versions, KEY), new Throwable());
        }
        conf.set(KEY, versions.get(0));
    }
}
