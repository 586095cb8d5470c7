package org.howdah.agent.driver;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TimeZone;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.security.SecurityUtil;
import org.apache.hadoop.security.UserGroupInformation;
import org.howdah.agent.patch.PrivateFields;
import org.howdah.protocol.Program;

/**
 * Makes a driver that waits for its run fast: it runs small jobs, and then forgets all that those left in static
 * fields.
 */
final class WarmUp {
    private WarmUp() {}

    static void untilWanted() throws Exception {
        CompletableFuture<Void> wanted = Ide.host().wanted();
        Program blank = Ide.host().warmUp().join();
        Map<Object, Object> properties = new HashMap<>(System.getProperties());
        PrintStream err = System.err;
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        File folder = new File(blank.scratchFolder, "warm-up");
        try {
            RunLog.choose();
            DriverMain.prepare(blank);
            for (int round = 0; round < PracticeJobs.ROUNDS && !wanted.isDone(); round++) {
                practiseStart(blank);
                PracticeJobs.run(new File(folder, String.valueOf(round)), round);
                if (round == 0) {
                    blank.classPath.stream().filter(name -> !wanted.isDone()).forEach(WarmUp::load);
                }
            }
            // Hadoop's classes have added default files by now. The run starts without those, and finds the others
            // parsed.
            DriverMain.prepare(blank);
            new Configuration().size();
        } finally {
            System.setErr(err);
            FileUtil.fullyDelete(folder);
        }
        forget();
        System.getProperties().keySet().retainAll(properties.keySet());
        System.getProperties().putAll(properties);
        TimeZone.setDefault(null);
        if (!wanted.isDone()) {
            // For each record, Hadoop adds up the bytes of every thread that has not been collected yet.
            System.gc();
        }
    }

    /** What Hadoop's static initializers would have read from the run's own settings. */
    static void adopt(Configuration conf) {
        SecurityUtil.setTokenServiceUseIp(conf.getBoolean("hadoop.security.token.service.use_ip", true));
    }

    /** What a run does before its first job, which includes looking for files and classes in each of Hadoop's jars. */
    private static void practiseStart(Program blank) throws IOException {
        try (ProgramLoader loader = new ProgramLoader().add(Collections.singletonList(blank.scratchFolder))) {
            RunLog.choose(blank, loader);
            RunLog.reload();
            loader.getResources("no/Such.class").hasMoreElements();
            load("no.Such");
            load("org.apache.hadoop.util.ToolRunner");
        }
    }

    /** Generated messages only build their descriptors, so they alone are initialized too. */
    private static void load(String name) {
        try {
            Class.forName(name, name.matches(".*\\.\\w*Protos\\b.*"), ClassLoader.getSystemClassLoader())
                    .getDeclaredConstructors();
        } catch (ClassNotFoundException | LinkageError notNeededAfterAll) {
            // The run loads it if it has to.
        }
    }

    private static void forget() throws IOException, InterruptedException, ReflectiveOperationException {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            // A job's thread tidies up after the job has ended.
            if (thread != Thread.currentThread() && !thread.isDaemon()) {
                thread.join(TimeUnit.SECONDS.toMillis(1));
            }
        }
        FileSystem.closeAll();
        FileSystem.clearStatistics();
        Method reset = UserGroupInformation.class.getDeclaredMethod("reset");
        reset.setAccessible(true);
        reset.invoke(null);
        PrivateFields.of(org.apache.hadoop.security.Groups.class, "GROUPS").set(null, null);
        PrivateFields.of(LocalJobRunner.class, "jobid").set(null, 0);
        JobWatch.forget();
    }
}
