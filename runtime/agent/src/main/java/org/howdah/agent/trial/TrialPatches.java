package org.howdah.agent.trial;

import java.util.Arrays;
import java.util.List;
import org.howdah.agent.patch.MethodPatch;
import org.howdah.agent.patch.Patch;
import org.howdah.agent.replay.Replay;

/** The hooks of a preview or replay. An ordinary run has none of them. */
public final class TrialPatches {
    private static final String MAPRED = "org.apache.hadoop.mapred.";
    private static final String MAPREDUCE = "org.apache.hadoop.mapreduce.";

    /** Each other call of a NameNode counts as a change. */
    private static final String NAME_NODE_CHANGES =
            "(?!get|is|list|check|close|msync|renew|cancel|lambda|access|<)\\w+\\(.*";

    private TrialPatches() {}

    /** These must come before the driver's own. The pattern matches a file system's changing methods. */
    public static void add(List<Patch> patches, String changes) {
        patches.add(MethodPatch.before(MAPREDUCE + "Cluster", "initialize\\(.*", LocalJobs.class, "beforeJobClient"));
        patches.add(MethodPatch.before(MAPREDUCE + "JobSubmitter", "checkSpecs\\(.*", LocalJobs.class, "beforeSpecs"));
        patches.add(
                MethodPatch.before(MAPREDUCE + "JobSubmitter", "writeOldSplits\\(.*", Replay.class, "beforeOldSplits"));
        patches.add(MethodPatch.before(
                "org.apache.hadoop.hdfs.protocolPB.ClientNamenodeProtocolTranslatorPB",
                NAME_NODE_CHANGES,
                Effects.class,
                "beforeHdfsChange"));
        patches.add(MethodPatch.before(
                "org.apache.hadoop.hdfs.web.WebHdfsFileSystem", changes, Effects.class, "beforeHdfsChange"));
        patches.add(MethodPatch.instead(
                MAPRED + "LocalJobRunner$Job", "getMapTaskRunnables\\(.*", TaskChoice.class, "maps"));
        patches.add(MethodPatch.after(
                MAPRED + "LocalJobRunner$Job", "getReduceTaskRunnables\\(.*", TaskChoice.class, "reducers"));
        patches.add(MethodPatch.instead(
                MAPRED + "LocalJobRunner$Job$MapTaskRunnable", "run\\(.*", TaskChoice.class, "runMap"));
        addMapTaps(patches);
        addReduceTaps(patches);
    }

    private static void addMapTaps(List<Patch> patches) {
        patches.add(MethodPatch.before(MAPRED + "MapTask", "run\\(.*", Taps.class, "beforeTask"));
        patches.add(MethodPatch.instead(
                MAPRED + "MapTask$NewTrackingRecordReader", "nextKeyValue\\(.*", Taps.class, "read"));
        patches.add(MethodPatch.instead(MAPRED + "MapTask$TrackedRecordReader", "next\\(.*", Taps.class, "read"));
        patches.add(MethodPatch.after(
                MAPREDUCE + "lib.input.LineRecordReader", "nextKeyValue\\(.*", Taps.class, "afterLine"));
        patches.add(MethodPatch.after(MAPRED + "LineRecordReader", "next\\(.*", Taps.class, "afterLine"));
        patches.add(MethodPatch.instead(MAPRED + "MapTask$MapOutputBuffer", "collect\\(.*", Taps.class, "collect"));
        patches.add(
                MethodPatch.after(MAPRED + "MapTask$NewDirectOutputCollector", "write\\(.*", Taps.class, "afterWrite"));
        patches.add(MethodPatch.after(
                MAPRED + "MapTask$DirectMapOutputCollector", "collect\\(.*", Taps.class, "afterWrite"));
    }

    private static void addReduceTaps(List<Patch> patches) {
        patches.add(MethodPatch.before(MAPRED + "ReduceTask", "run\\(.*", Taps.class, "beforeTask"));
        for (String api : Arrays.asList("New", "Old")) {
            patches.add(MethodPatch.instead(
                    MAPRED + "Task$" + api + "CombinerRunner", "combine\\(.*", Taps.class, "combine"));
            patches.add(MethodPatch.instead(MAPRED + "ReduceTask", "run" + api + "Reducer\\(.*", Taps.class, "reduce"));
            patches.add(MethodPatch.after(
                    MAPRED + "ReduceTask$" + api + "TrackingRecordWriter", "write\\(.*", Taps.class, "afterWrite"));
        }
        patches.add(
                MethodPatch.after(MAPRED + "Task$CombineOutputCollector", "collect\\(.*", Taps.class, "afterWrite"));
        patches.add(
                MethodPatch.after(MAPREDUCE + "task.ReduceContextImpl", "nextKey\\(.*", Taps.class, "afterNextKey"));
        patches.add(MethodPatch.after(MAPRED + "Task$ValuesIterator", "more\\(.*", Taps.class, "afterNextKey"));
        patches.add(MethodPatch.after(
                MAPREDUCE + "lib.output.MultipleOutputs",
                "write\\(.*Ljava/lang/String;\\)V",
                Taps.class,
                "afterNamedWrite"));
        for (String collector : Arrays.asList("$1", "$2")) {
            patches.add(MethodPatch.after(
                    MAPRED + "lib.MultipleOutputs" + collector, "collect\\(.*", Taps.class, "afterNamedWrite"));
        }
    }
}
