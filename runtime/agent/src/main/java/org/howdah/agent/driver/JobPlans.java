package org.howdah.agent.driver;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.security.UserGroupInformation;
import org.howdah.agent.client.ClusterAddresses;
import org.howdah.agent.client.YarnFolders;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.protocol.JobPlan;

/** Describes a job to the IDE. The mapred classes used here read the same keys as their mapreduce twins. */
final class JobPlans {
    private static final Pattern CLUSTER_KEYS = Pattern.compile("yarn\\.resourcemanager\\.(hostname|address|ha\\.).*"
            + "|mapreduce\\.(framework\\.name|jobhistory\\.address)|mapred\\.job\\.tracker|fs\\.default(FS|\\.name)");
    private static final Pattern FILE_FORMATS = Pattern.compile(
            "org\\.apache\\.hadoop\\.mapred[\\w.]*\\.\\w*(Text|SequenceFile|NLine|Delegating)InputFormat");

    private JobPlans() {}

    static JobPlan read(JobConf conf) throws IOException {
        TargetPlaces places = new TargetPlaces(RunSettings.target());
        JobPlan plan = new JobPlan();
        plan.name = conf.getJobName();
        plan.user = UserGroupInformation.getCurrentUser().getShortUserName();
        String runner = conf.get(HadoopLine.RUNNER_KEY, "local");
        String source = HadoopLine.sourceOf(HadoopLine.RUNNER_KEY, conf);
        plan.runnerSetting = HadoopLine.RUNNER_KEY + "=" + runner + (source == null ? "" : " (" + source + ")");
        if (!runner.equals("local")) {
            plan.cluster = places.jobService(ClusterAddresses.jobServices(conf));
            plan.folders = HadoopLine.IS_1 ? null : YarnFolders.of(conf);
            for (Map.Entry<String, String> setting : conf) {
                if (CLUSTER_KEYS.matcher(setting.getKey()).matches()) {
                    plan.clusterSettings.put(setting.getKey(), conf.get(setting.getKey()));
                }
            }
        }
        plan.workingFolder = qualify(conf.getWorkingDirectory(), conf).toString();
        for (Path input : inputs(conf)) {
            plan.inputs.add(places.file(qualify(input, conf), conf));
        }
        for (String kind : Arrays.asList("files", "archives")) {
            for (URI uri : HadoopLine.cacheSources(conf, kind)) {
                plan.cacheFiles.add(
                        places.file(qualify(new Path(uri.getScheme(), uri.getAuthority(), uri.getPath()), conf), conf));
            }
        }
        plan.needsInputs = FILE_FORMATS.matcher(inputFormat(conf)).matches();
        Path output = FileOutputFormat.getOutputPath(conf);
        plan.output = output == null ? null : places.file(qualify(output, conf), conf);
        plan.ownJar = conf.getJar();
        plan.mapHint = conf.getNumMapTasks();
        plan.wiring = Wirings.read(conf);
        return plan;
    }

    private static List<Path> inputs(JobConf conf) {
        List<Path> inputs = new ArrayList<>();
        if (inputFormat(conf).endsWith(".DelegatingInputFormat")) {
            for (String pathAndFormat : conf.getStringCollection(HadoopLine.MULTIPLE_INPUTS_KEY)) {
                inputs.add(new Path(pathAndFormat.split(";")[0]));
            }
        } else {
            Collections.addAll(inputs, FileInputFormat.getInputPaths(conf));
        }
        return inputs;
    }

    static String inputFormat(JobConf conf) {
        String key = conf.getUseNewMapper() ? HadoopLine.NEW_INPUT_FORMAT_KEY : "mapred.input.format.class";
        return conf.get(key, TextInputFormat.class.getName());
    }

    private static URI qualify(Path path, JobConf conf) throws IOException {
        return WrittenAddresses.map()
                .resolve(path.getFileSystem(conf).makeQualified(path).toUri());
    }
}
