package org.howdah.core.jobs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.howdah.protocol.Counter;

/** A counter, with its value in each of some jobs; empty where a job lacks it. */
public record CounterRow(String group, String name, List<OptionalLong> values) {
    /** Matched by their keys, in which Hadoop 1 and the later lines differ only by their packages. */
    public static List<CounterRow> of(List<JobEntry> jobs) {
        Map<String, CounterRow> rows = new LinkedHashMap<>();
        for (int column = 0; column < jobs.size(); column++) {
            for (Counter counter : jobs.get(column).info().counters) {
                String key = counter.key.replaceFirst(
                        "^org\\.apache\\.hadoop\\.mapred\\.Task\\$", "org.apache.hadoop.mapreduce.Task");
                rows.computeIfAbsent(
                                key,
                                missing -> new CounterRow(
                                        counter.group,
                                        counter.name,
                                        new ArrayList<>(Collections.nCopies(jobs.size(), OptionalLong.empty()))))
                        .values
                        .set(column, OptionalLong.of(counter.value));
            }
        }
        return rows.values().stream()
                .sorted(Comparator.comparing(CounterRow::group, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** From the first job to the last. Hadoop leaves out a counter that is 0. */
    public long change() {
        return values.get(values.size() - 1).orElse(0) - values.get(0).orElse(0);
    }
}
