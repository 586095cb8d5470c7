package org.howdah.core.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Howdah;
import org.howdah.protocol.Connection;

/** Howdah's own code for the JVMs that run on Hadoop's jars. */
public final class RuntimeJars {
    private static final int FIRST_JAVA_THAT_WARNS = 24;

    private RuntimeJars() {}

    public static Path agent() throws CoreException {
        return jar("agent");
    }

    public static String agentOption(String role) throws CoreException {
        return "-javaagent:" + agent() + "=" + role;
    }

    /** Since Java 24, each Hadoop starts with eight lines of warnings that its user can do nothing about. */
    public static List<String> quietOptions(int java) {
        return java < FIRST_JAVA_THAT_WARNS
                ? List.of()
                : List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow");
    }

    public static Path protocol() throws CoreException {
        return Howdah.bundleFile("lib/howdah-protocol.jar");
    }

    /** A JVM for the bridge or the Sandbox, on the IDE's own Java. Add the main class and its arguments. */
    static ProcessBuilder service(String role, List<Path> classPath, Path log) throws CoreException {
        String javaHome = System.getProperty("java.home");
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(javaHome, "bin", "java").toString(),
                agentOption(role),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dlog4j.configuration=org/howdah/" + role + "/log4j.properties");
        builder.command().addAll(quietOptions(Runtime.version().feature()));
        List<Path> entries = List.of(jar(role), protocol(), ClassPathJar.of(classPath));
        // An installed Hadoop's variables would point these JVMs at its files.
        builder.environment().keySet().removeIf(name -> name.matches("(HADOOP|YARN)_(?!USER_NAME).*"));
        builder.environment().put("JAVA_HOME", javaHome);
        builder.environment()
                .put("CLASSPATH", entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        return builder.redirectErrorStream(true).redirectOutput(log.toFile());
    }

    /** Hadoop takes these two from the environment before any other source. */
    public static void adapt(Map<String, String> environment, Connection connection) {
        if (!connection.user.isEmpty()) {
            environment.remove("HADOOP_USER_NAME");
        }
        if (!connection.ticketCache.isEmpty()) {
            environment.put("KRB5CCNAME", connection.ticketCache);
        }
    }

    /** The line of a JVM's output that best says why it ended. */
    static String reasonIn(Path log) {
        try {
            List<String> lines = new String(Files.readAllBytes(log), Charset.defaultCharset())
                    .lines()
                    .filter(line -> line.matches("\\S.*"))
                    .toList();
            return lines.isEmpty() ? "" : lines.get(lines.size() - 1);
        } catch (IOException e) {
            return e.toString();
        }
    }

    private static Path jar(String role) throws CoreException {
        return Howdah.bundleFile("runtime/howdah-" + role + ".jar");
    }
}
