package org.howdah.protocol;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;

/** A job as its final configuration describes it. */
public final class JobPlan {
    public String name = "";
    public String user = "";

    /** The ResourceManager or JobTracker; null for the local runner. */
    public @Nullable Place cluster;

    /** The settings with which another client reaches that cluster's jobs. */
    public Map<String, String> clusterSettings = new LinkedHashMap<>();

    /** Null unless the job goes to YARN. */
    public @Nullable JobFolders folders;

    /** The setting that chose between cluster and local runner, and where it was made. */
    public String runnerSetting = "";

    /** The URI against which the job's relative paths resolve. */
    public String workingFolder = "";

    public List<Place> inputs = new ArrayList<>();

    /** Whether the InputFormat is known to fail on a missing input. */
    public boolean needsInputs;

    public List<Place> cacheFiles = new ArrayList<>();

    public @Nullable Place output;

    /** The jar that the program set itself. */
    public @Nullable String ownJar;

    public JobWiring wiring = new JobWiring();
    /** All settings, once the job is starting. They may hold secrets. */
    public Map<String, String> configuration = new LinkedHashMap<>();

    /** The number of map tasks that a mapred job asks its InputFormat for. */
    public int mapHint;
}
