package org.howdah.tests.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.howdah.core.cluster.Target;
import org.howdah.core.library.HadoopLibraries;

/** Hadoop with nothing of Howdah: its own main classes, on the same jars and JVM. */
public final class Stock {
    private Stock() {}

    public static Command run(Target target, Path folder, String... mainAndArguments)
            throws CoreException, IOException, InterruptedException {
        Path conf = Folders.TARGET.resolve("stock-conf");
        Folders.write(conf.resolve("log4j.properties"), """
                log4j.rootLogger=INFO,console
                log4j.logger.org.apache.hadoop.mapred.Task=WARN
                log4j.appender.console=org.apache.log4j.ConsoleAppender
                log4j.appender.console.target=System.err
                log4j.appender.console.layout=org.apache.log4j.SimpleLayout
                """);
        List<Path> classPath = new ArrayList<>(List.of(conf));
        target.siteFolder().ifPresent(classPath::add);
        classPath.addAll(HadoopLibraries.client(target.version(), new NullProgressMonitor())
                .jars());
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator))));
        words.addAll(List.of(mainAndArguments));
        return Command.run(folder, words);
    }

    /** As {@code hadoop jar}. */
    public static Command jar(Target target, Path folder, Path jar, String... arguments)
            throws CoreException, IOException, InterruptedException {
        return run(
                target,
                folder,
                Stream.concat(Stream.of("org.apache.hadoop.util.RunJar", jar.toString()), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    /** Jars a folder with the JDK's tool. */
    public static Path pack(Path classes, Path jar) {
        assertEquals(
                0,
                java.util.spi.ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), "."));
        return jar;
    }
}
