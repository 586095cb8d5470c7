package org.howdah.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/** The classes and resources that a job asks for. */
public final class JobWiring {
    /** By their binary names; those that are set. */
    public Map<Slot, String> classes = new LinkedHashMap<>();
    /** The program's stack frame that set a class, where that is known. */
    public Map<Slot, String> frames = new LinkedHashMap<>();
    /** The frame that submitted the job. */
    public String submitter = "";

    public int reducers;
    /** Whether the job has its own serializations, map runner or collector, with which other rules hold. */
    public boolean customized;
    /** Each kind of container's megabytes and cores, by the setting's name. */
    public Map<String, Integer> containers = new LinkedHashMap<>();

    public String databaseUrl = "";
}
