package org.howdah.agent.driver;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.mapred.JobConf;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.protocol.JobWiring;
import org.howdah.protocol.Slot;

/** Reads which classes a job names, without loading them. */
public final class Wirings {
    static final String MASTER_SIZE = "yarn.app.mapreduce.am.resource.mb";

    private static final Map<String, String> FRAMES = new ConcurrentHashMap<>();
    private static final int DEFAULT_MASTER_MEGABYTES = 1536;

    private Wirings() {}

    public static void beforeSetClass(Object conf, Object[] arguments) {
        if (arguments[1] instanceof Class) {
            Ide.usersFrame(new Throwable())
                    .ifPresent(frame -> FRAMES.put(arguments[0] + "=" + ((Class<?>) arguments[1]).getName(), frame));
        }
    }

    public static JobWiring read(JobConf conf) {
        JobWiring wiring = new JobWiring();
        keys(conf).forEach((slot, key) -> {
            String name = conf.get(key, "").trim();
            if (!name.isEmpty()) {
                wiring.classes.put(slot, name);
                Optional.ofNullable(FRAMES.get(key + "=" + name)).ifPresent(frame -> wiring.frames.put(slot, frame));
            }
        });
        wiring.submitter = Ide.usersFrame(new Throwable()).orElse("");
        wiring.reducers = conf.getNumReduceTasks();
        wiring.customized = !conf.get("io.serializations", "")
                        .matches("(\\s*org\\.apache\\.hadoop\\.io\\.serializer\\.(Writable|avro\\.)\\w+\\s*,?)*")
                || conf.get("mapred.map.runner.class") != null
                || !conf.get("mapreduce.job.map.output.collector.class", "MapOutputBuffer")
                        .endsWith("MapOutputBuffer");
        if (!HadoopLine.isLocalRunner(conf)) {
            readContainers(conf, wiring.containers);
        }
        wiring.databaseUrl =
                conf.get("db.url", conf.get(HadoopLine.IS_1 ? "mapred.jdbc.url" : "mapreduce.jdbc.url", ""));
        return wiring;
    }

    private static void readContainers(JobConf conf, Map<String, Integer> containers) {
        // Hadoop 3 has a second way to ask for resources, which outranks this one.
        if (conf.getValByRegex("\\.(am|map|reduce)\\.resource\\.(memory|vcores)")
                .isEmpty()) {
            containers.put(MASTER_SIZE, conf.getInt(MASTER_SIZE, DEFAULT_MASTER_MEGABYTES));
            for (String task : conf.getNumReduceTasks() == 0 ? Arrays.asList("map") : Arrays.asList("map", "reduce")) {
                for (String key :
                        Arrays.asList("mapreduce." + task + ".memory.mb", "mapreduce." + task + ".cpu.vcores")) {
                    containers.put(key, conf.getInt(key, -1));
                }
            }
        }
    }

    public static Map<Slot, String> keys(JobConf conf) {
        Map<Slot, String> keys = new EnumMap<>(Slot.class);
        boolean newMapper = conf.getUseNewMapper();
        boolean newReducer = conf.getNumReduceTasks() == 0 ? newMapper : conf.getUseNewReducer();
        keys.put(Slot.INPUT_FORMAT, key(newMapper, "inputformat", "input.format"));
        keys.put(Slot.MAPPER, key(newMapper, "map", "mapper"));
        keys.put(Slot.COMBINER, key(conf.get("mapred.combiner.class") == null, "combine", "combiner"));
        keys.put(Slot.PARTITIONER, key(newMapper, "partitioner", "partitioner"));
        keys.put(Slot.REDUCER, key(newReducer, "reduce", "reducer"));
        keys.put(Slot.OUTPUT_FORMAT, key(newReducer, "outputformat", "output.format"));
        keys.put(Slot.MAP_KEY, renamed("mapoutput.key", "map.output.key"));
        keys.put(Slot.MAP_VALUE, renamed("mapoutput.value", "map.output.value"));
        keys.put(Slot.OUTPUT_KEY, renamed("output.key", "job.output.key"));
        keys.put(Slot.OUTPUT_VALUE, renamed("output.value", "job.output.value"));
        keys.put(Slot.SORTING, renamed("output.key.comparator", "job.output.key.comparator"));
        keys.put(Slot.GROUPING, renamed("output.value.groupfn", "job.output.group.comparator"));
        return keys;
    }

    public static String key(boolean newApi, String inNewApi, String inOldApi) {
        return (newApi ? (HadoopLine.IS_1 ? "mapreduce." : "mapreduce.job.") + inNewApi : "mapred." + inOldApi)
                + ".class";
    }

    private static String renamed(String inHadoop1, String later) {
        return (HadoopLine.IS_1 ? "mapred." + inHadoop1 : "mapreduce." + later) + ".class";
    }
}
