package org.howdah.agent.preview;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.howdah.agent.driver.Split;
import org.howdah.agent.overlay.Changes;

/** The first records of each input file. What an earlier job of the preview wrote is read whole. */
public final class Sample {
    private static final int FILES_OF_A_FOLDER = 20;
    private static final int SPLITS_OF_A_FILE = 100;

    final List<Split> splits;
    private final List<Integer> chosen = new ArrayList<>();
    private final List<Split> started = new ArrayList<>();

    /** How many records each source may still give. */
    private final Map<String, Long> left = new HashMap<>();

    private final Set<String> filesLeftOut = new HashSet<>();

    public Sample(List<Split> splits, int records, Changes changes) {
        this.splits = splits;
        Map<String, Set<String>> filesByFolder = new HashMap<>();
        Map<String, Integer> splitsBySource = new HashMap<>();
        List<Integer> inOrder = IntStream.range(0, splits.size())
                .boxed()
                .sorted(Comparator.comparing(
                                (Integer number) -> splits.get(number).uri())
                        .thenComparingLong(number -> splits.get(number).start))
                .collect(Collectors.toList());
        for (int number : inOrder) {
            Path file = splits.get(number).file;
            String source = sourceOf(splits.get(number));
            Set<String> siblings = filesByFolder.computeIfAbsent(
                    file == null ? source : String.valueOf(file.getParent()), folder -> new HashSet<>());
            if (file != null && changes.isTaskOutput(file.toUri())) {
                left.put(source, Long.MAX_VALUE);
                chosen.add(number);
            } else if (siblings.size() == FILES_OF_A_FOLDER
                    && !siblings.contains(splits.get(number).uri())) {
                filesLeftOut.add(splits.get(number).uri());
            } else if (splitsBySource.merge(source, 1, Integer::sum) <= SPLITS_OF_A_FILE) {
                siblings.add(splits.get(number).uri());
                left.put(source, (long) records);
                chosen.add(number);
            }
        }
    }

    List<Integer> maps() {
        return chosen;
    }

    int filesLeftOut() {
        return filesLeftOut.size();
    }

    /** Returns the number of the split's task; empty where its file has given its records. */
    synchronized OptionalInt start(int split) {
        if (left.get(sourceOf(splits.get(split))) == 0) {
            return OptionalInt.empty();
        }
        started.add(splits.get(split));
        return OptionalInt.of(started.size() - 1);
    }

    synchronized Split splitOf(int task) {
        return started.get(task);
    }

    synchronized boolean hasRoom(int task) {
        return left.get(sourceOf(splitOf(task))) > 0;
    }

    synchronized void count(int task) {
        left.merge(sourceOf(splitOf(task)), -1L, Long::sum);
    }

    /** MultipleInputs may give one file to two mappers. */
    private static String sourceOf(Split split) {
        return split.uri() + "\n" + split.format + "\n" + split.mapper;
    }
}
