package org.howdah.core.library;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;

/** A Hadoop version as Maven names it, such as 3.4.3 or 2.6.0-cdh5.16.2. */
public record HadoopVersion(String name) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,3})\\.(\\d{1,3})\\.\\d+([.-][A-Za-z0-9]+)*+");
    private static final Pattern NAMING_JAR = Pattern.compile("hadoop-(?:common|core|client-api)-(" + FORM + ")");
    private static final Pattern OWN_JAR =
            Pattern.compile("hadoop-(core|common|annotations|auth|client|client-api|client-runtime"
                    + "|hdfs|hdfs-client|mapreduce-client-[a-z-]+|yarn-[a-z-]+|shaded-[a-z0-9_]+)(-\\d.*)?\\.jar");

    public static final HadoopVersion DEFAULT = new HadoopVersion("3.4.3");

    /** What the wizard lists; any other version can be typed. */
    public static final List<String> OFFERED =
            List.of("3.5.0", DEFAULT.name, "3.3.6", "3.1.3", "2.10.2", "2.7.7", "2.6.0", "1.2.1");

    public static HadoopVersion parse(String text) throws CoreException {
        if (!FORM.matcher(text.strip()).matches()) {
            throw Failures.of("version.invalid", text, DEFAULT);
        }
        return new HadoopVersion(text.strip());
    }

    /** The version of the first Hadoop among these jars, by their names. */
    public static Optional<HadoopVersion> among(Collection<Path> jars) {
        return jars.stream()
                .map(jar -> String.valueOf(jar.getFileName()))
                .filter(name -> name.endsWith(".jar") && !name.matches(".*-(tests|sources|javadoc)\\.jar"))
                .map(name -> NAMING_JAR.matcher(name.substring(0, name.length() - ".jar".length())))
                .filter(Matcher::matches)
                .map(match -> new HadoopVersion(match.group(1)))
                .findFirst();
    }

    /** Whether each cluster has this jar, in some version. Add-ons such as hadoop-aws are not among them. */
    public static boolean isHadoopsOwn(Path jar) {
        return OWN_JAR.matcher(String.valueOf(jar.getFileName())).matches();
    }

    /** The shaded client's libraries, under names that no cluster's class path has. */
    public static boolean isShadedRuntime(Path jar) {
        return String.valueOf(jar.getFileName()).startsWith("hadoop-client-runtime");
    }

    /** 1.x and its forerunner 0.20 are one jar, hadoop-core, and know no YARN. */
    public boolean isClassic() {
        return name.startsWith("1.") || name.startsWith("0.20.");
    }

    /** The Maven artifact that a job is compiled against. */
    public String clientArtifact() {
        return isClassic() ? "hadoop-core" : "hadoop-client";
    }

    @Override
    public String toString() {
        return name;
    }
}
