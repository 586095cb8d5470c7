package org.howdah.agent.replay;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.howdah.agent.client.JobFacts;
import org.howdah.agent.driver.CacheLinks;
import org.howdah.agent.driver.Wirings;
import org.howdah.protocol.Culprit;
import org.howdah.protocol.Literal;
import org.howdah.protocol.Slot;

/** Describes a local job that gives a failed task's record to the same class, with the same settings. */
final class TestJob {
    private static final int LONGEST_CACHE_BYTES = 1 << 20;
    private static final int MOST_REDUCERS = 100;
    private static final Pattern PLAIN = Pattern.compile(
            "java\\.lang\\.(String|Long|Integer)|org\\.apache\\.hadoop\\.io\\.(Text|(V?Long|V?Int|Boolean)Writable)");

    /** Hadoop's own settings stay behind, but for those that a task's code can notice. */
    private static final Pattern LEFT_BEHIND = Pattern.compile(
            "tmp(files|archives|jars)|howdah\\..*|(mapred|mapreduce|yarn|fs|dfs|hadoop|io|ipc|rpc|net|ha|ftp|s3|s3native|file|nfs|adl|tfile|seq|map|ssl)\\..*");

    private static final Pattern NOTICED = Pattern.compile(
            "mapreduce\\.(multipleoutputs.*|partition\\..*|fieldsel\\..*|mapper\\.regex.*|job\\.output\\..*class|map\\.output\\.(key|value)\\.class|job\\.combiner\\.group\\.comparator\\.class)|mo\\..*");

    private TestJob() {}

    /** A record that cannot be written down has no literals. */
    static void addRecord(Object key, Object value, Culprit culprit) {
        List<Literal> literals = Stream.of(key, value)
                .map(TestJob::literal)
                .filter(Optional::isPresent)
                .map(Optional::get)
                .collect(Collectors.toList());
        if (literals.size() == 2) {
            culprit.records.add(literals);
        }
    }

    static void describe(JobConf conf, boolean reduces, Culprit culprit) throws IOException {
        Map<String, String> settings = culprit.settings;
        JobFacts.settings(conf).forEach((key, value) -> {
            if (NOTICED.matcher(key).matches() || !LEFT_BEHIND.matcher(key).matches()) {
                settings.put(key, value);
            }
        });
        Map<Slot, String> keys = Wirings.keys(conf);
        boolean newApi = reduces ? conf.getUseNewReducer() : conf.getUseNewMapper();
        String formats = "org.apache.hadoop." + (newApi ? "mapreduce.lib.input" : "mapred");
        settings.put("mapred.mapper.new-api", String.valueOf(newApi));
        settings.put("mapred.reducer.new-api", String.valueOf(newApi));
        settings.put(Wirings.key(newApi, "inputformat", "input.format"), formats + ".SequenceFileInputFormat");
        if (reduces) {
            settings.put(Wirings.key(newApi, "reduce", "reducer"), culprit.className);
            settings.put(keys.get(Slot.MAP_KEY), conf.getMapOutputKeyClass().getName());
            settings.put(keys.get(Slot.MAP_VALUE), conf.getMapOutputValueClass().getName());
        } else {
            settings.put(keys.get(Slot.MAPPER), culprit.className);
            settings.put(MRJobConfig.NUM_REDUCES, String.valueOf(Math.min(MOST_REDUCERS, conf.getNumReduceTasks())));
            Optional.ofNullable(conf.get(keys.get(Slot.PARTITIONER)))
                    .filter(name -> !name.endsWith(".TotalOrderPartitioner"))
                    .ifPresent(name -> settings.put(keys.get(Slot.PARTITIONER), name));
        }
        addCacheFiles(conf, culprit);
    }

    private static void addCacheFiles(JobConf conf, Culprit culprit) throws IOException {
        Map<String, File> files = CacheLinks.filesOf(conf);
        culprit.cacheLeftOut = !files.values().stream().allMatch(File::isFile)
                || files.values().stream().mapToLong(File::length).sum() > LONGEST_CACHE_BYTES;
        for (Map.Entry<String, File> file :
                culprit.cacheLeftOut ? Collections.<String, File>emptyMap().entrySet() : files.entrySet()) {
            culprit.cacheFiles.put(
                    file.getKey(),
                    Base64.getEncoder()
                            .encodeToString(Files.readAllBytes(file.getValue().toPath())));
        }
    }

    private static Optional<Literal> literal(Object datum) {
        String type = datum.getClass().getName();
        if (datum instanceof String[] && !Arrays.asList((String[]) datum).contains(null)) {
            return Optional.of(new Literal(type, Arrays.asList((String[]) datum), ""));
        }
        // Bytes that are not UTF-8 would not survive as a string.
        if (PLAIN.matcher(type).matches() && (!(datum instanceof Text) || new Text(datum.toString()).equals(datum))) {
            return Optional.of(new Literal(type, Collections.singletonList(datum.toString()), ""));
        }
        try {
            return Optional.of(datum)
                    .filter(Writable.class::isInstance)
                    .map(writable -> new Literal(
                            type, Collections.emptyList(), Base64.getEncoder().encodeToString(bytesOf((Writable)
                                    writable))));
        } catch (RuntimeException readOnly) {
            return Optional.empty();
        }
    }

    private static byte[] bytesOf(Writable datum) {
        DataOutputBuffer bytes = new DataOutputBuffer();
        try {
            datum.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Arrays.copyOf(bytes.getData(), bytes.getLength());
    }
}
