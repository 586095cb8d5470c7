package org.howdah.core.jobs;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.howdah.protocol.Attempt;

/** The bulky part of a job's record. */
public final class JobDetails {
    public Map<String, String> configuration = new TreeMap<>();
    public List<Attempt> attempts = new ArrayList<>();

    /** 0 where it is not known. */
    public int mapHint;
}
