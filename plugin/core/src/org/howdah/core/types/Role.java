package org.howdah.core.types;

import java.util.List;

/** What a class does in a job, in the order of the data's flow. */
public enum Role {
    INPUT_FORMAT("InputFormat", "TextInputFormat", "KeyValueTextInputFormat", "SequenceFileInputFormat"),
    MAPPER("Mapper"),
    PARTITIONER("Partitioner"),
    REDUCER("Reducer", "LongSumReducer"),
    OUTPUT_FORMAT("OutputFormat", "TextOutputFormat", "SequenceFileOutputFormat");

    private final String base;
    private final List<String> usual;

    Role(String base, String... usual) {
        this.base = base;
        this.usual = List.of(usual);
    }

    public String baseIn(Api api) {
        return api.type(base);
    }

    /** Classes that Hadoop has for it in both APIs, the default first. */
    public List<String> usual() {
        return usual;
    }

    @Override
    public String toString() {
        return base;
    }
}
