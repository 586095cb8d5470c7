package org.howdah.protocol;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;

/** The IDE's answer to a step of a run. */
public final class Verdict {
    /** Lines for the console. */
    public List<String> notes = new ArrayList<>();

    /** Lines with which the console ends. */
    public List<String> lastWords = new ArrayList<>();
    /** Why the step must not happen; null where it may. */
    public @Nullable String refusal;

    /** The jar to submit the job with. */
    public @Nullable String jobJar;

    /** The libraries that the jar lacks, since the cluster keeps them: the digest of each local file. */
    public Map<String, String> libraries = new LinkedHashMap<>();

    /** For a trial: the local file or folder that stands for each URI; empty for one that is to seem absent. */
    public Map<String, String> standIns = new LinkedHashMap<>();
}
