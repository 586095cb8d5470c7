package org.howdah.agent.tuning;

import java.io.OutputStream;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.agent.driver.Tuning;
import org.howdah.agent.patch.Original;

/**
 * A local submission writes the job's thousand settings as XML and reads them back, twice, which is half of a small
 * job's time. Here the files are written without a DOM, and read from memory.
 */
public final class JobFiles {
    private static final boolean KNOWN_PARSER =
            ClassLoader.getSystemResource("org/apache/hadoop/conf/Configuration$Parser.class") != null;

    /** Set from the first write until the submission's end, while only Hadoop's code runs on this thread. */
    private static final ThreadLocal<JobFiles> SUBMISSION = new ThreadLocal<>();

    private Optional<JobXml> unread = Optional.empty();

    private JobFiles() {}

    public static void begin(Configuration job) {
        if (KNOWN_PARSER && Tuning.isOn() && HadoopLine.isLocalRunner(job)) {
            SUBMISSION.set(new JobFiles());
        }
    }

    public static void end() {
        SUBMISSION.remove();
    }

    public static @Nullable Object write(Original call) throws Throwable {
        JobFiles files = SUBMISSION.get();
        if (files != null) {
            files.unread = JobXml.of((Configuration) call.self());
            if (files.unread.isPresent()) {
                files.unread.get().write((OutputStream) call.argument(0));
                return null;
            }
        }
        return call.proceed();
    }

    /** Stands in for the loading of each resource. */
    public static @Nullable Object load(Original call) throws Throwable {
        JobFiles files = SUBMISSION.get();
        String name = call.argument(1).toString();
        if (files == null || !files.unread.isPresent() || !name.matches(".*/job(_local\\w+)?\\.xml")) {
            return DefaultResources.load(call);
        }
        files.unread.get().loadInto((Configuration) call.self(), (Properties) call.argument(0), name);
        files.unread = Optional.empty();
        return null;
    }
}
