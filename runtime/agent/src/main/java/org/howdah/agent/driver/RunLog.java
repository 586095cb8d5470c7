package org.howdah.agent.driver;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.stream.Stream;
import org.apache.log4j.LogManager;
import org.apache.log4j.helpers.OptionConverter;
import org.howdah.protocol.Program;

/** Chooses the log settings of a run. */
final class RunLog {
    private static final String KEY = "log4j.configuration";

    private RunLog() {}

    /** Howdah's quiet ones. */
    static void choose() {
        use(DriverMain.class.getResource("log4j.properties"));
    }

    /** The project's own, unless the launch names others. A trial must write no log file. */
    static void choose(Program program, URLClassLoader own) {
        Stream.of("log4j.xml", "log4j.properties")
                .map(own::findResource)
                .filter(found -> found != null && program.trial == null)
                .findFirst()
                .ifPresent(RunLog::use);
        choose();
    }

    /** For a JVM that has logged before. */
    static void reload() throws MalformedURLException {
        LogManager.resetConfiguration();
        OptionConverter.selectAndConfigure(new URL(System.getProperty(KEY)), null, LogManager.getLoggerRepository());
    }

    private static void use(URL settings) {
        if (System.getProperty(KEY) == null) {
            System.setProperty(KEY, settings.toString());
        }
    }
}
