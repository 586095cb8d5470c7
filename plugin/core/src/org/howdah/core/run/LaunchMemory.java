package org.howdah.core.run;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What is stored about a launch between its runs. */
final class LaunchMemory {
    /** Addresses of clusters, other than the target, that the user allowed. */
    Set<String> allowed = new TreeSet<>();

    /** The effects that its previews and replays may have. */
    Set<String> allowedInTrials = new TreeSet<>();

    /** By the output folder's stored name. */
    Map<String, OutputHistory> outputs = new TreeMap<>();

    OutputHistory historyOf(String output) {
        return outputs.computeIfAbsent(output, name -> new OutputHistory());
    }
}
