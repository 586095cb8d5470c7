package org.howdah.agent;

import java.lang.instrument.Instrumentation;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.howdah.agent.desktop.CurrentSubject;
import org.howdah.agent.desktop.LocalPermissions;
import org.howdah.agent.desktop.Reachability;
import org.howdah.agent.driver.ChangeGuard;
import org.howdah.agent.driver.JobWatch;
import org.howdah.agent.driver.RunSettings;
import org.howdah.agent.driver.Submission;
import org.howdah.agent.patch.CallPatch;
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
    private static final String SUBMITTER = "org.apache.hadoop.mapreduce.JobSubmitter";
    private static final String CHANGES =
            "(create|primitiveCreate|append|concat|truncate|rename|delete|mkdir|primitiveMkdir"
                    + "|set(Permission|Owner|Times|Replication|Acl|XAttr|Quota|StoragePolicy|ErasureCodingPolicy)"
                    + "|modifyAcl|remove(Acl|DefaultAcl|XAttr))\\w*\\(Lorg/apache/hadoop/fs/Path;.*";

    private Agent() {}

    /** The role is driver, bridge, sandbox, or container: and the Sandbox's lock file. */
    public static void premain(String role, Instrumentation instrumentation) throws Exception {
        instrumentation.addTransformer(new Patcher(patches(role)));
        if (role.equals(SANDBOX) || role.startsWith(CONTAINER)) {
            LoopbackOnly.enforce(instrumentation);
        }
        if (role.startsWith(CONTAINER)) {
            SandboxWatch.start(Paths.get(role.substring(CONTAINER.length())));
        }
    }

    private static List<Patch> patches(String role) {
        List<Patch> patches = new ArrayList<>();
        if (CurrentSubject.isNeeded()) {
            patches.add(new CallPatch(
                    "org.apache.hadoop.security.UserGroupInformation",
                    "javax.security.auth.Subject",
                    "getSubject",
                    CurrentSubject.class));
        }
        if (role.equals("driver") || role.equals("bridge")) {
            patches.add(MethodPatch.before(HDFS, "initialize\\(.*", Reachability.class, "beforeConnect"));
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

    private static void addDriverSeams(List<Patch> patches) {
        patches.add(MethodPatch.after(
                "org.apache.hadoop.conf.Configuration", "getResource\\(.*", RunSettings.class, "findResource"));
        for (String type :
                Arrays.asList(HDFS, "org.apache.hadoop.fs.Hdfs", "org.apache.hadoop.hdfs.web.WebHdfsFileSystem")) {
            patches.add(MethodPatch.before(type, CHANGES, ChangeGuard.class, "beforeChange"));
        }
        patches.add(MethodPatch.instead(SUBMITTER, "submitJobInternal\\(.*", Submission.class, "submitJob"));
        patches.add(MethodPatch.before(SUBMITTER, "writeConf\\(.*", Submission.class, "beforeWritingConf"));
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
