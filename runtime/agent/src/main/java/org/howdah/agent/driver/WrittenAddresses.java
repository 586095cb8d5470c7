package org.howdah.agent.driver;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.client.ClusterAddresses;
import org.howdah.agent.client.Reachability;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.agent.mapping.AddressMap;
import org.howdah.agent.patch.Original;
import org.howdah.agent.trial.Effects;
import org.howdah.agent.trial.Trials;
import org.howdah.protocol.Place;
import org.howdah.protocol.Program;
import org.howdah.protocol.Words;

/** An address in a program is used as written. Where it is dead, the user may send it to the target instead. */
public final class WrittenAddresses {
    private static final String JOB_SERVICE_KEYS = "yarn\\.resourcemanager\\..*|mapreduce\\.jobhistory\\..*address";
    private static final Map<String, String> REFUSALS = new HashMap<>();
    private static @Nullable AddressMap map;

    private WrittenAddresses() {}

    static void install(Program program) {
        map = new AddressMap(
                program.mappedAddresses,
                FileSystem.getDefaultUri(RunSettings.target()),
                new File(program.scratchFolder));
    }

    static AddressMap map() {
        return Objects.requireNonNull(map);
    }

    public static Object createFileSystem(Original call) throws Throwable {
        URI uri = (URI) call.argument(0);
        Configuration conf = (Configuration) call.argument(1);
        FileSystem files = open(uri, conf, call);
        if (Trials.isOn() && !map().has(uri) && !new TargetPlaces(RunSettings.target()).file(uri, conf).onTarget) {
            Effects.requireConnection(Objects.toString(uri.getAuthority(), uri.toString()));
        }
        return Trials.overlay(files);
    }

    private static FileSystem open(URI uri, Configuration conf, Original call) throws Throwable {
        if (!map().serves(uri)) {
            try {
                return (FileSystem) Objects.requireNonNull(call.proceed());
            } catch (Reachability.Unreachable dead) {
                if (!"hdfs".equals(uri.getScheme())
                        || !map().takesFiles()
                        || new TargetPlaces(RunSettings.target()).file(uri, conf).onTarget) {
                    throw dead;
                }
                offer(uri.getAuthority(), dead);
            }
        }
        if (!map().takesFiles()) {
            throw Ide.stop(Words.of("run.unmappable", uri.getAuthority()), new Throwable());
        }
        if (!Trials.isOn()) {
            map().makeRoot();
        }
        return map().open(uri, conf);
    }

    /** Hadoop's job client takes its addresses here, once. */
    public static void beforeJobClient(Object client, Object[] arguments) throws IOException {
        Configuration conf = (Configuration) arguments[arguments.length - 1];
        if ((client instanceof JobClient) != HadoopLine.IS_1 || HadoopLine.isLocalRunner(conf)) {
            return;
        }
        Place service = new TargetPlaces(RunSettings.target()).jobService(ClusterAddresses.jobServices(conf));
        try {
            if (!map().has(service.uri)) {
                Reachability.requireJobService(conf);
            }
        } catch (Reachability.Unreachable dead) {
            requireMapping(service, dead);
        }
        if (map().has(service.uri)) {
            useTargetsJobService(conf);
        }
        if (!HadoopLine.isLocalRunner(conf)) {
            // A default file system that is dead is asked about now.
            FileSystem.get(conf);
            map().rewrite(conf);
        }
    }

    private static void requireMapping(Place service, Reachability.Unreachable dead) {
        try {
            if (service.onTarget) {
                throw dead;
            }
            offer(service.uri, dead);
        } catch (Reachability.Unreachable refused) {
            throw Ide.stop(refused.getMessage(), dead);
        }
    }

    /** A refusal is an exception, since a program may have a second address to try. */
    private static synchronized void offer(String address, Reachability.Unreachable dead)
            throws Reachability.Unreachable {
        if (!map().has(address) && !REFUSALS.containsKey(address)) {
            String refusal = Ide.ask(Ide.host().dead(address, dead.finding)).refusal;
            if (refusal == null) {
                map().add(address);
            } else {
                REFUSALS.put(address, refusal);
            }
        }
        if (!map().has(address)) {
            throw new Reachability.Unreachable(REFUSALS.get(address), "");
        }
    }

    private static void useTargetsJobService(Configuration conf) {
        JobConf target = new JobConf();
        conf.set(HadoopLine.RUNNER_KEY, target.get(HadoopLine.RUNNER_KEY));
        if (!HadoopLine.IS_1) {
            conf.getValByRegex(JOB_SERVICE_KEYS).keySet().stream()
                    .filter(key -> !Objects.equals(conf.getRaw(key), target.getRaw(key)))
                    .forEach(key -> RunSettings.restore(key, conf, target));
        }
    }
}
