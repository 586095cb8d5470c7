package org.howdah.protocol;

/** A class that a job names, with its setter in each API. */
public enum Slot {
    INPUT_FORMAT("setInputFormatClass", "setInputFormat"),
    MAPPER("setMapperClass"),
    MAP_KEY("setMapOutputKeyClass"),
    MAP_VALUE("setMapOutputValueClass"),
    COMBINER("setCombinerClass"),
    PARTITIONER("setPartitionerClass"),
    SORTING("setSortComparatorClass", "setOutputKeyComparatorClass"),
    GROUPING("setGroupingComparatorClass", "setOutputValueGroupingComparator"),
    REDUCER("setReducerClass"),
    OUTPUT_KEY("setOutputKeyClass"),
    OUTPUT_VALUE("setOutputValueClass"),
    OUTPUT_FORMAT("setOutputFormatClass", "setOutputFormat");

    private final String[] setters;

    Slot(String... setters) {
        this.setters = setters;
    }

    public String setter(boolean oldApi) {
        return setters[oldApi ? setters.length - 1 : 0];
    }
}
