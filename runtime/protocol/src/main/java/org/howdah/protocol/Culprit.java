package org.howdah.protocol;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The record at which a replayed task fails. */
public final class Culprit {
    /** The mapper, combiner or reducer. */
    public String className = "";

    /** Counts the task's records, from 1; 0 where it fails before the first or after the last. */
    public long number;

    /** Whether it fails while that record is read, so that there is no key and value. */
    public boolean unread;

    public String key = "";
    public String value = "";

    /** Empty for a reducer. */
    public String file = "";

    /** Of the line in that file; negative where the InputFormat has none. */
    public long offset = -1;

    /** The settings of a local job that gives these records to the same class. */
    public Map<String, String> settings = new TreeMap<>();

    /** The key and value of each record that a test needs; none where they cannot be written down. */
    public List<List<Literal>> records = new ArrayList<>();

    /** The bytes of the job's cache files by their names, in Base64. */
    public Map<String, String> cacheFiles = new LinkedHashMap<>();

    /** Whether those are too large for a test, or include an archive. */
    public boolean cacheLeftOut;
}
