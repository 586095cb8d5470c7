package org.howdah.core.cluster;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;
import org.howdah.core.library.HadoopVersion;

/**
 * Where a cluster without site files is. Each is a host, with a port unless that is the usual one.
 *
 * @param nameNode may also be a URI, such as that of a name service or of WebHDFS
 * @param jobService the ResourceManager, or Hadoop 1's JobTracker
 * @param web a page of the NameNode or the ResourceManager
 */
public record Addresses(String nameNode, String jobService, String historyServer, String web) {
    public static final Addresses NONE = new Addresses("", "", "", "");
    private static final int HISTORY_PORT = 10020;
    // Hadoop 3 does not pass HADOOP_MAPRED_HOME to containers, so the default class path finds no MapReduce there.
    private static final String CLASS_PATH = Stream.of("$HADOOP_MAPRED_HOME", "$HADOOP_COMMON_HOME")
            .flatMap(home -> Stream.of(home + "/share/hadoop/mapreduce/*", home + "/share/hadoop/mapreduce/lib/*"))
            .collect(Collectors.joining(","));

    Map<String, String> settings(HadoopVersion version) throws CoreException {
        if (nameNode.isEmpty()) {
            throw Failures.of("cluster.noAddress");
        }
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put(version.isClassic() ? "fs.default.name" : "fs.defaultFS", fileSystem());
        if (jobService.isEmpty()) {
            return settings;
        }
        HostPort jobs = HostPort.parse(jobService, version.isClassic() ? 9001 : 8032);
        if (version.isClassic()) {
            settings.put("mapred.job.tracker", jobs.toString());
        } else {
            settings.put("mapreduce.framework.name", "yarn");
            settings.put("yarn.resourcemanager.address", jobs.toString());
            settings.put("yarn.resourcemanager.hostname", jobs.host());
            settings.put(
                    "mapreduce.jobhistory.address",
                    HostPort.parse(historyServer.isEmpty() ? jobs.host() : historyServer, HISTORY_PORT)
                            .toString());
            settings.put("mapreduce.application.classpath", CLASS_PATH);
        }
        return settings;
    }

    private String fileSystem() throws CoreException {
        if (nameNode.matches("(?i)https?://.*")) {
            throw Failures.of("cluster.webAsNameNode", nameNode);
        }
        Matcher uri = Pattern.compile("(?i)([a-z][a-z0-9]*)://([^/]*)/?").matcher(nameNode);
        if (!uri.matches()) {
            return "hdfs://" + HostPort.parse(nameNode, 8020);
        }
        if (!uri.group(2).isEmpty()) {
            HostPort.parse(uri.group(2), 1);
        }
        return uri.group(1).toLowerCase(Locale.ROOT) + "://" + (uri.group(2).isEmpty() ? "/" : uri.group(2));
    }
}
