package org.howdah.agent;

import java.lang.instrument.Instrumentation;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.howdah.agent.client.MissingCodecs;
import org.howdah.agent.client.Reachability;
import org.howdah.agent.client.Socks;
import org.howdah.agent.desktop.DesktopPatches;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.agent.desktop.LocalChecksums;
import org.howdah.agent.desktop.LoginName;
import org.howdah.agent.desktop.PrimaryGroup;
import org.howdah.agent.driver.CacheLinks;
import org.howdah.agent.driver.ChangeGuard;
import org.howdah.agent.driver.ClusterSeparator;
import org.howdah.agent.driver.JdbcDrivers;
import org.howdah.agent.driver.JobWatch;
import org.howdah.agent.driver.LocalTasks;
import org.howdah.agent.driver.RunSettings;
import org.howdah.agent.driver.SpacesInPaths;
import org.howdah.agent.driver.Submission;
import org.howdah.agent.driver.Wirings;
import org.howdah.agent.driver.WrittenAddresses;
import org.howdah.agent.patch.CallPatch;
import org.howdah.agent.patch.Jvm;
import org.howdah.agent.patch.MethodPatch;
import org.howdah.agent.patch.Original;
import org.howdah.agent.patch.Patch;
import org.howdah.agent.patch.Patcher;
import org.howdah.agent.sandbox.LoopbackOnly;
import org.howdah.agent.sandbox.SandboxWatch;
import org.howdah.agent.sandbox.WebApplications;
import org.howdah.agent.trial.TrialPatches;
import org.howdah.agent.tuning.JobFiles;
import org.howdah.agent.tuning.SortBuffers;
import org.howdah.agent.tuning.SpillSort;

/** Installs the hooks of one kind of JVM. It names Hadoop's classes as text, since loading one would skip its hooks. */
public final class Agent {
    private static final String SANDBOX = "sandbox";
    private static final String CONTAINER = "container:";
    private static final String HDFS = "org.apache.hadoop.hdfs.DistributedFileSystem";
    private static final String WEB_HDFS = "org.apache.hadoop.hdfs.web.WebHdfsFileSystem";
    private static final String CONFIGURATION = "org.apache.hadoop.conf.Configuration";
    private static final String USER = "org.apache.hadoop.security.UserGroupInformation";
    private static final String SUBMITTER = "org.apache.hadoop.mapreduce.JobSubmitter";
    private static final String CHANGES =
            "(create|primitiveCreate|append|concat|truncate|rename|delete|mkdir|primitiveMkdir"
                    + "|set(Permission|Owner|Times|Replication|Acl|XAttr|Quota|StoragePolicy|ErasureCodingPolicy)"
                    + "|modifyAcl|remove(Acl|DefaultAcl|XAttr))\\w*\\(Lorg/apache/hadoop/fs/Path;.*";

    private Agent() {}

    /** The role is driver, trial, bridge, sandbox, test, or container: and the Sandbox's lock file. */
    public static void premain(String role, Instrumentation instrumentation) throws Exception {
        Jvm.use(instrumentation);
        instrumentation.addTransformer(new Patcher(patches(role)));
        if (role.equals(SANDBOX) || role.startsWith(CONTAINER)) {
            LoopbackOnly.enforce();
        }
        if (role.startsWith(CONTAINER)) {
            SandboxWatch.start(Paths.get(role.substring(CONTAINER.length())));
        } else {
            LoginName.replaceSpaces();
        }
    }

    private static List<Patch> patches(String role) {
        List<Patch> patches = new ArrayList<>();
        DesktopPatches.addForJava(patches);
        boolean runsProgram = role.equals("driver") || role.equals("trial");
        if (role.equals("trial")) {
            TrialPatches.add(patches, CHANGES);
        }
        if (runsProgram || role.equals("bridge")) {
            addClientSeams(patches);
        }
        if (!role.startsWith(CONTAINER)) {
            DesktopPatches.addForDisk(patches);
        }
        if (role.equals(SANDBOX)) {
            patches.add(MethodPatch.before(
                    "com.google.inject.servlet.GuiceFilter", "init\\(.*", WebApplications.class, "beforeInit"));
        }
        if (runsProgram) {
            addDriverSeams(patches);
            addAddressSeams(patches);
            addTaskSeams(patches);
            addTuningSeams(patches);
        }
        if (role.equals("driver")) {
            for (String type : Arrays.asList(HDFS, "org.apache.hadoop.fs.Hdfs", WEB_HDFS)) {
                patches.add(MethodPatch.before(type, CHANGES, ChangeGuard.class, "beforeChange"));
            }
        }
        return patches;
    }

    private static void addClientSeams(List<Patch> patches) {
        for (String type : Arrays.asList(HDFS, WEB_HDFS)) {
            patches.add(MethodPatch.before(type, "initialize\\(.*", Reachability.class, "beforeConnect"));
        }
        patches.add(MethodPatch.after(
                "org.apache.hadoop.net.StandardSocketFactory",
                "createSocket\\(\\).*",
                Socks.class,
                "afterCreateSocket"));
        patches.add(MethodPatch.after(
                "org.apache.hadoop.hdfs.net.BasicInetPeer", "getInputStreamChannel\\(.*", Socks.class, "afterChannel"));
        patches.add(MethodPatch.instead(USER, "getPrimaryGroupName\\(.*", PrimaryGroup.class, "get"));
        patches.add(MethodPatch.after(CONFIGURATION, "getClassByNameOrNull\\(.*", MissingCodecs.class, "afterLookup"));
        patches.add(MethodPatch.before(
                "org.apache.hadoop.fs.ChecksumFileSystem", "open\\(.*", LocalChecksums.class, "beforeOpen"));
    }

    private static void addDriverSeams(List<Patch> patches) {
        patches.add(MethodPatch.after(CONFIGURATION, "getResource\\(.*", RunSettings.class, "findResource"));
        patches.add(MethodPatch.instead(SUBMITTER, "submitJobInternal\\(.*", Submission.class, "submitJob"));
        patches.add(MethodPatch.before(CONFIGURATION, "setClass\\(.*", Wirings.class, "beforeSetClass"));
        patches.add(MethodPatch.after(
                "org.apache.hadoop.yarn.client.api.impl.YarnClientImpl",
                "createApplication\\(.*",
                Submission.class,
                "afterNewId"));
        patches.add(MethodPatch.instead(SUBMITTER, "writeConf\\(.*", Submission.class, "writeConf"));
        patches.add(MethodPatch.instead(
                "org.apache.hadoop.mapred.JobClient", "submitJobInternal\\(.*", Submission.class, "submitJobConf"));
        for (String type :
                Arrays.asList("org.apache.hadoop.mapred.YARNRunner", "org.apache.hadoop.mapred.LocalJobRunner")) {
            patches.add(MethodPatch.before(type, "submitJob\\(.*", Submission.class, "beforeStart"));
        }
        for (String type :
                Arrays.asList("org.apache.hadoop.mapreduce.Job", "org.apache.hadoop.mapred.JobClient$NetworkedJob")) {
            patches.add(MethodPatch.after(type, "updateStatus\\(.*", JobWatch.class, "afterPoll"));
        }
        for (String type : Arrays.asList("org.apache.hadoop.mapreduce.Job", "org.apache.hadoop.mapred.JobClient")) {
            patches.add(MethodPatch.instead(type, "monitorAndPrintJob\\(.*", JobWatch.class, "monitor"));
        }
    }

    private static void addAddressSeams(List<Patch> patches) {
        patches.add(MethodPatch.instead(
                "org.apache.hadoop.fs.FileSystem",
                "createFileSystem\\(.*",
                WrittenAddresses.class,
                "createFileSystem"));
        patches.add(MethodPatch.before(
                "org.apache.hadoop.mapreduce.Cluster", "initialize\\(.*", WrittenAddresses.class, "beforeJobClient"));
        patches.add(MethodPatch.before(
                "org.apache.hadoop.mapred.JobClient", "init\\(.*", WrittenAddresses.class, "beforeJobClient"));
        patches.add(new CallPatch(
                "org.apache.hadoop.filecache.DistributedCache",
                "java.lang.System",
                "getProperty",
                ClusterSeparator.class));
    }

    private static void addTaskSeams(List<Patch> patches) {
        // It is work since Hadoop 3.5.
        patches.add(MethodPatch.instead(
                "org.apache.hadoop.mapred.LocalJobRunner$Job", "(run|work)\\(.*", CacheLinks.class, "runJob"));
        patches.add(MethodPatch.instead(
                "org.apache.hadoop.mapred.LocalDistributedCacheManager", "symlink\\(.*", Original.class, "skip"));
        patches.add(MethodPatch.after(
                "org.apache.hadoop.mapred.LocalDistributedCacheManager",
                "setup\\(.*",
                SpacesInPaths.class,
                "afterCacheSetup"));
        patches.add(MethodPatch.instead(
                "org.apache.hadoop.io.SecureIOUtils", "openFSDataInputStream\\(.*", SpacesInPaths.class, "openIndex"));
        for (String api : Arrays.asList("mapred", "mapreduce")) {
            String type = "org.apache.hadoop." + api + ".lib.db.DBConfiguration";
            patches.add(new CallPatch(type, "java.lang.Class", "forName", JdbcDrivers.class));
            patches.add(new CallPatch(type, "java.sql.DriverManager", "getConnection", JdbcDrivers.class));
        }
        patches.add(MethodPatch.instead(
                "org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter",
                "(setupJob|commitJob)\\(.*",
                LocalTasks.class,
                "commit"));
        for (String type : Arrays.asList("org.apache.hadoop.mapred.MapTask", "org.apache.hadoop.mapred.ReduceTask")) {
            patches.add(MethodPatch.instead(type, "run\\(.*", LocalTasks.class, "run"));
        }
    }

    private static void addTuningSeams(List<Patch> patches) {
        if (HadoopLine.IS_1) {
            return;
        }
        patches.add(MethodPatch.instead(
                "org.apache.hadoop.mapreduce.split.JobSplitWriter",
                "write(New|Old)Splits\\(.*",
                Submission.class,
                "writeSplits"));
        patches.add(MethodPatch.instead(CONFIGURATION, "loadResource\\(.*", JobFiles.class, "load"));
        patches.add(MethodPatch.instead(CONFIGURATION, "writeXml\\(Ljava/io/OutputStream;.*", JobFiles.class, "write"));
        patches.add(new SortBuffers());
        patches.add(MethodPatch.before(SortBuffers.BUFFER, "flush\\(.*", SortBuffers.class, "beforeFlush"));
        patches.add(MethodPatch.before(SortBuffers.BUFFER, "mergeParts\\(.*", SortBuffers.class, "beforeMerge"));
        patches.add(new CallPatch(SortBuffers.BUFFER, "org.apache.hadoop.util.IndexedSorter", "sort", SpillSort.class));
    }
}
