package org.howdah.protocol;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One run of a user's program. */
public final class Program {
    public String mainClass = "";
    public List<String> arguments = new ArrayList<>();

    /** The user's class folders and libraries, without Hadoop. */
    public List<String> classPath = new ArrayList<>();

    public Connection connection = new Connection();

    /** The launch's Hadoop properties. */
    public Map<String, String> properties = new LinkedHashMap<>();

    /** A private, empty folder that the IDE removes after the run. */
    public String scratchFolder = "";
}
