package org.howdah.agent.tuning;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.agent.driver.SmallJobs;
import org.howdah.agent.driver.Wirings;
import org.howdah.protocol.JobWiring;
import org.howdah.protocol.Slot;

/** Lets tasks that cannot notice each other run side by side on Local, and inside their master on YARN. */
public final class SharedJvm {
    public static final String LOCAL_MAPS = "mapreduce.local.map.tasks.maximum";
    private static final long MUCH_INPUT_BYTES = 4 << 20;
    private static final int BUFFERS_OF_HEAP_FOR_A_MAP = 6;

    /** What a task's own container would have, and its master's would not. */
    private static final String CONTAINER_KEYS =
            "mapreduce\\.job\\.(ubertask\\..*|classloader|user\\.classpath\\.first|node-label-expression)|mapreduce\\.task\\.(profile|timeout)|mapred\\.child\\..*"
                    + "|mapreduce\\.(map|reduce)\\.(java\\.opts|env.*|memory\\.mb|cpu\\.vcores|resource\\..*|maxattempts|failures\\.maxpercent|skip\\.max.*|node-label-expression|log\\.level)";

    private static final Set<Slot> MAP_SIDE = EnumSet.range(Slot.INPUT_FORMAT, Slot.SORTING);

    private SharedJvm() {}

    public static void tune(JobConf job, int splits, long bytes) {
        JobWiring wiring = Wirings.read(job);
        if (wiring.customized || splits == 0) {
            return;
        }

        if (HadoopLine.isLocalRunner(job)) {
            long heapForAMap = (long) BUFFERS_OF_HEAP_FOR_A_MAP * job.getInt(MRJobConfig.IO_SORT_MB, 100) << 20;
            Runtime jvm = Runtime.getRuntime();
            long maps =
                    Math.min(Math.min(jvm.availableProcessors(), splits), jvm.maxMemory() / Math.max(1, heapForAMap));
            if (maps > 1
                    && bytes >= MUCH_INPUT_BYTES
                    && job.get(LOCAL_MAPS) == null
                    && areIndependent(job, wiring, wiring.reducers == 0 ? EnumSet.allOf(Slot.class) : MAP_SIDE)) {
                job.setLong(LOCAL_MAPS, maps);
            }
        } else if (bytes <= SmallJobs.LITTLE_TEXT_BYTES
                && hasUsualContainers(job)
                && areIndependent(job, wiring, EnumSet.allOf(Slot.class))) {
            // Hadoop still decides, by the number of tasks.
            job.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, true);
        }
    }

    private static boolean hasUsualContainers(JobConf job) {
        return job.getValByRegex("^(" + CONTAINER_KEYS + ")$").keySet().stream()
                .allMatch(key -> String.valueOf(HadoopLine.sourceOf(key, job)).endsWith("-default.xml"));
    }

    private static boolean areIndependent(JobConf job, JobWiring wiring, Set<Slot> slots) {
        Set<String> classes = slots.stream()
                .map(wiring.classes::get)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(HashSet::new));
        job.getValByRegex(
                        "^(mapreduce\\.job\\.combiner\\.group\\.comparator|mapred\\.output\\.committer)\\.class$|^mapreduce\\..*\\.compress\\.codec$")
                .values()
                .forEach(name -> classes.add(name.trim()));
        return new Independence(job.getClassLoader()).holdsFor(classes);
    }
}
