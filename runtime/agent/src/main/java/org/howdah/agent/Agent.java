package org.howdah.agent;

import java.lang.instrument.Instrumentation;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.howdah.agent.client.MissingCodecs;
import org.howdah.agent.client.Reachability;
import org.howdah.agent.client.Socks;
import org.howdah.agent.desktop.CurrentSubject;
import org.howdah.agent.desktop.LocalChecksums;
import org.howdah.agent.desktop.LocalPermissions;
import org.howdah.agent.desktop.PrimaryGroup;
import org.howdah.agent.driver.ChangeGuard;
import org.howdah.agent.driver.JobWatch;
import org.howdah.agent.driver.RunSettings;
import org.howdah.agent.driver.Submission;
import org.howdah.agent.patch.CallPatch;
import org.howdah.agent.patch.Jvm;
import org.howdah.agent.patch.MethodPatch;
import org.howdah.agent.patch.Patch;
import org.howdah.agent.patch.Patcher;
import org.howdah.agent.sandbox.LoopbackOnly;
import org.howdah.agent.sandbox.SandboxWatch;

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

    /** The role is driver, bridge, sandbox, or container: and the Sandbox's lock file. */
    public static void premain(String role, Instrumentation instrumentation) throws Exception {
        Jvm.use(instrumentation);
        instrumentation.addTransformer(new Patcher(patches(role)));
        if (role.equals(SANDBOX) || role.startsWith(CONTAINER)) {
            LoopbackOnly.enforce();
        }
        if (role.startsWith(CONTAINER)) {
            SandboxWatch.start(Paths.get(role.substring(CONTAINER.length())));
        }
    }

    private static List<Patch> patches(String role) {
        List<Patch> patches = new ArrayList<>();
        if (CurrentSubject.isNeeded()) {
            patches.add(new CallPatch(USER, "javax.security.auth.Subject", "getSubject", CurrentSubject.class));
        }
        if (role.equals("driver") || role.equals("bridge")) {
            addClientSeams(patches);
        }
        if (!role.startsWith(CONTAINER)) {
            patches.add(MethodPatch.instead(
                    "org.apache.hadoop.fs.RawLocalFileSystem", "setPermission\\(.*", LocalPermissions.class, "set"));
        }
        if (role.equals("driver")) {
            addDriverSeams(patches);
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
        for (String type : Arrays.asList(HDFS, "org.apache.hadoop.fs.Hdfs", WEB_HDFS)) {
            patches.add(MethodPatch.before(type, CHANGES, ChangeGuard.class, "beforeChange"));
        }
        patches.add(MethodPatch.instead(SUBMITTER, "submitJobInternal\\(.*", Submission.class, "submitJob"));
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
}
