package org.howdah.protocol;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;

/** One run of a user's program. */
public final class Program {
    /** Where a mapped address lies on Local, in the program's working directory. */
    public static final String MAPPED_FOLDER = "mapped-hdfs";
    /** A file in the scratch folder that lists the cache links in the working directory, for the IDE to remove. */
    public static final String LINKS_FILE = "links.txt";

    public String mainClass = "";
    public List<String> arguments = new ArrayList<>();

    /** The user's class folders and libraries, without Hadoop. */
    public List<String> classPath = new ArrayList<>();

    public Connection connection = new Connection();

    /** The launch's Hadoop properties. */
    public Map<String, String> properties = new LinkedHashMap<>();

    /** A private, empty folder that the IDE removes after the run. */
    public String scratchFolder = "";

    /** Each HOST:PORT in the program that stands for the target. */
    public List<String> mappedAddresses = new ArrayList<>();
    /** Lines for the console. */
    public List<String> notes = new ArrayList<>();

    /** Whether what only makes a run faster is on. */
    public boolean tuned = true;

    /** Null for a real run. */
    public @Nullable Trial trial;
}
