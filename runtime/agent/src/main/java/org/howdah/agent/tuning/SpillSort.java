package org.howdah.agent.tuning;

import java.util.Optional;
import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.IndexedSorter;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.QuickSort;
import org.howdah.agent.driver.Tuning;

/** Stands in for a map task's call of its sorter. It extends nothing of Hadoop's, since a patch names it. */
public final class SpillSort {
    private static final int FEW_RECORDS = 1000;
    private static final int HEAP_BYTES_FOR_A_RECORD = 64;

    private SpillSort() {}

    public static void sort(IndexedSorter sorter, IndexedSortable buffer, int from, int to, Progressable progress)
            throws ReflectiveOperationException {
        Runtime jvm = Runtime.getRuntime();
        boolean worthIt = Tuning.isOn()
                && to - from > FEW_RECORDS
                && sorter.getClass() == QuickSort.class
                && jvm.maxMemory() - jvm.totalMemory() + jvm.freeMemory()
                        > (long) (to - from) * HEAP_BYTES_FOR_A_RECORD;
        Optional<KeyPrefixes> prefixes = worthIt ? KeyPrefixes.of(buffer, from, to) : Optional.empty();
        if (prefixes.isPresent()) {
            prefixes.get().sortWith(sorter, progress);
        } else {
            sorter.sort(buffer, from, to, progress);
        }
    }
}
