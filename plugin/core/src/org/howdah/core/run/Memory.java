package org.howdah.core.run;

import java.util.Map;

/** Settings for a job's containers and the heaps in them. */
final class Memory {
    static final String MASTER = "yarn.app.mapreduce.am.resource.mb";

    private static final int USUAL_MEGABYTES = 1024;
    private static final double HEAP_SHARE = 0.75;

    private Memory() {}

    static int megabytes(String key, Map<String, String> configuration) {
        String value = configuration.getOrDefault(key, "").strip();
        return value.matches("\\d{1,7}") ? Integer.parseInt(value) : USUAL_MEGABYTES;
    }

    /** A container's size with a heap that fits it. Other JVM options stay. */
    static Map<String, String> container(String key, int megabytes, Map<String, String> configuration) {
        String options =
                key.equals(MASTER) ? "yarn.app.mapreduce.am.command-opts" : key.replace("memory.mb", "java.opts");
        String others = configuration
                .getOrDefault(
                        options, key.equals(MASTER) ? "" : configuration.getOrDefault("mapred.child.java.opts", ""))
                .replaceAll("-Xm[xs]\\S+", "");
        return Map.of(
                key,
                String.valueOf(megabytes),
                options,
                (others + " -Xmx" + (int) (megabytes * HEAP_SHARE) + "m").strip());
    }
}
