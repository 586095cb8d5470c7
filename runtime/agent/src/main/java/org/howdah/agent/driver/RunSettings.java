package org.howdah.agent.driver;

import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.client.ClientSetup;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.agent.patch.PrivateFields;
import org.howdah.agent.tuning.DefaultResources;
import org.howdah.protocol.Connection;
import org.howdah.protocol.Program;
import org.howdah.protocol.SiteFile;

/** Makes the run's settings default resources of every Configuration, in their order of rank. */
public final class RunSettings {
    private static final List<String> SERVICES = Arrays.asList("core", "hdfs", "mapred", "yarn");
    private static final String SCHEDULER = "yarn.resourcemanager.scheduler.address";
    private static final Map<String, URL> RESOURCES = new ConcurrentHashMap<>();
    private static final List<String> TARGET_RESOURCES = new CopyOnWriteArrayList<>();
    private static final Map<String, String> CLIENT_SETTINGS = new ConcurrentHashMap<>();
    private static @Nullable File siteFolder;

    private RunSettings() {}

    static void install(Program program) throws IOException, ReflectiveOperationException {
        File scratch = new File(program.scratchFolder);
        Connection connection = program.connection;
        RESOURCES.clear();
        TARGET_RESOURCES.clear();
        String sites = connection.siteFolder;
        siteFolder = sites.isEmpty() ? null : new File(sites);
        List<String> order = new ArrayList<>(namesOf("-default.xml"));
        order.add(register(
                "howdah-tuning.xml",
                write(
                        Tuning.settings(connection.localRunner || program.trial != null, scratch),
                        new File(scratch, "tuning.xml"))));
        order.addAll(namesOf("-site.xml"));
        if (connection.local) {
            TARGET_RESOURCES.add(register("target/local.xml", write(localTarget(), new File(scratch, "local.xml"))));
        } else {
            for (String name : namesOf("-site.xml")) {
                if (!sites.isEmpty() && new File(sites, name).isFile()) {
                    TARGET_RESOURCES.add(register("target/" + name, new File(sites, name)));
                }
            }
            TARGET_RESOURCES.add(
                    register("target/cluster.xml", write(connection.settings, new File(scratch, "cluster.xml"))));
        }
        order.addAll(TARGET_RESOURCES);
        if (!connection.local) {
            CLIENT_SETTINGS.putAll(ClientSetup.settings(connection));
            order.add(register("howdah-client.xml", write(CLIENT_SETTINGS, new File(scratch, "client.xml"))));
        }
        if (!program.properties.isEmpty()) {
            order.add(register("launch-properties.xml", write(program.properties, new File(scratch, "launch.xml"))));
        }
        // Hadoop only appends to this list, and would put mapred-default.xml above the target.
        ((List<?>) PrivateFields.of(Configuration.class, "defaultResources").get(null)).clear();
        boolean usual = connection.local && program.tuned && program.properties.isEmpty() && !hasOwnFiles(order);
        if (!usual) {
            // What a warm-up has parsed holds for a usual run alone.
            DefaultResources.forget();
        }
        order.forEach(Configuration::addDefaultResource);
    }

    /** Also finds the target's files by name, as they are found on a cluster's own class path. */
    public static @Nullable Object findResource(@Nullable Object found, Object conf, Object[] arguments)
            throws MalformedURLException {
        String name = (String) arguments[0];
        URL own = RESOURCES.get(name);
        if (own != null || found != null) {
            return own == null ? found : own;
        }
        File folder = siteFolder;
        return folder != null && new File(folder, name).isFile()
                ? new File(folder, name).toURI().toURL()
                : null;
    }

    /** The target's own settings, without those of the project, the launch or the code. */
    static Configuration target() {
        Configuration conf = new Configuration(false);
        TARGET_RESOURCES.forEach(conf::addResource);
        return conf;
    }

    /** Gives a job the cluster's own values for the settings that hold for this client alone. */
    static void removeClientSettings(Configuration job) {
        if (String.valueOf(HadoopLine.sourceOf(SCHEDULER, job)).endsWith("-default.xml")) {
            // A cluster that is given by host and ports may have another port for this, which its nodes know.
            job.unset(SCHEDULER);
        }
        Configuration target = target();
        for (String key : CLIENT_SETTINGS.keySet()) {
            if (String.valueOf(HadoopLine.sourceOf(key, job)).endsWith("client.xml")) {
                restore(key, job, target);
            }
        }
    }

    public static boolean isClientSetting(String key) {
        return CLIENT_SETTINGS.containsKey(key);
    }

    /** Gives a key the value that it has in the other configuration, or none. */
    static void restore(String key, Configuration conf, Configuration other) {
        conf.unset(key);
        Optional.ofNullable(other.getRaw(key)).ifPresent(value -> conf.set(key, value));
    }

    private static Map<String, String> localTarget() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put(HadoopLine.RUNNER_KEY, "local");
        settings.put(HadoopLine.FILE_SYSTEM_KEY, "file:///");
        return settings;
    }

    private static List<String> namesOf(String suffix) {
        return SERVICES.stream().map(service -> service + suffix).collect(Collectors.toList());
    }

    private static String register(String name, File file) throws MalformedURLException {
        RESOURCES.put(name, file.toURI().toURL());
        return name;
    }

    private static File write(Map<String, String> settings, File file) throws IOException {
        SiteFile.write(settings, file.toPath());
        return file;
    }

    private static boolean hasOwnFiles(List<String> names) {
        URLClassLoader program = (URLClassLoader) Thread.currentThread().getContextClassLoader();
        return names.stream().anyMatch(name -> program.findResource(name) != null);
    }
}
