package org.howdah.agent.preview;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.hadoop.mapred.JobConf;
import org.howdah.agent.driver.Ide;
import org.howdah.agent.driver.Split;
import org.howdah.agent.driver.Wirings;
import org.howdah.agent.trial.JobObserver;
import org.howdah.agent.trial.LocalJobs;
import org.howdah.agent.trial.TaskObserver;
import org.howdah.protocol.Flow;
import org.howdah.protocol.FlowRecord;
import org.howdah.protocol.FlowStage;
import org.howdah.protocol.JobState;
import org.howdah.protocol.Slot;
import org.howdah.protocol.Stage;
import org.howdah.protocol.Trial;
import org.howdah.protocol.Words;

/** One job's flow while it is recorded. */
public final class JobPreview implements JobObserver {
    private static final int JOBS_SHOWN = 50;

    private final JobConf job;
    private final Sample sample;
    private final Recorder recorder;
    private final Optional<FlowRecord> stopAt;

    public JobPreview(JobConf job, int number, Sample sample, Trial trial) {
        this.job = job;
        this.sample = sample;
        FlowRecord wanted = trial.stopAt;
        stopAt = wanted != null && trial.stopInJob == number ? Optional.of(wanted) : Optional.empty();
        Flow flow = new Flow();
        flow.number = number;
        flow.name = job.getJobName();
        flow.filesLeftOut = sample.filesLeftOut();
        flow.outputLeftOut = job.get(LocalJobs.LEFT_OUT) != null;
        flow.shares.addAll(Collections.nCopies(job.getNumReduceTasks(), 0L));
        flow.stages.add(new FlowStage(
                Stage.INPUT, ofSplits(split -> split.format, classIn(Slot.INPUT_FORMAT, "TextInputFormat"))));
        flow.stages.add(new FlowStage(Stage.MAP, ofSplits(split -> split.mapper, classIn(Slot.MAPPER, "Mapper"))));
        if (job.getNumReduceTasks() > 0) {
            if (!classIn(Slot.COMBINER, "").isEmpty()) {
                flow.stages.add(new FlowStage(Stage.COMBINE, classIn(Slot.COMBINER, "")));
            }
            flow.stages.add(new FlowStage(Stage.PARTITION, classIn(Slot.PARTITIONER, "HashPartitioner")));
            flow.stages.add(new FlowStage(Stage.REDUCE, classIn(Slot.REDUCER, "Reducer")));
        }
        flow.stages.add(new FlowStage(
                Stage.OUTPUT, job.get(LocalJobs.LEFT_OUT, classIn(Slot.OUTPUT_FORMAT, "TextOutputFormat"))));
        recorder = new Recorder(flow);
    }

    @Override
    public List<Integer> maps() {
        return sample.maps();
    }

    @Override
    public OptionalInt startMap(int split) {
        return sample.start(split);
    }

    @Override
    public boolean runsReducer(int number) {
        return true;
    }

    @Override
    public TaskObserver task(JobConf conf, int number, boolean isMap) {
        return new TaskPreview(
                conf,
                number,
                sample,
                recorder,
                stopAt.filter(record -> record.task == number && isMap == (record.stage != Stage.PARTITION)));
    }

    @Override
    public void ended(JobState state) throws IOException {
        Flow flow = recorder.flow;
        flow.state = state;
        if (flow.number <= JOBS_SHOWN) {
            new OutputLines(recorder, job).read();
            Ide.host().flow(flow);
        } else if (flow.number == JOBS_SHOWN + 1) {
            Ide.note(Words.of("trial.manyJobs", JOBS_SHOWN));
        }
    }

    private String classIn(Slot slot, String usual) {
        return job.get(Wirings.keys(job).get(slot), usual).trim();
    }

    private String ofSplits(Function<Split, String> className, String jobs) {
        String own = sample.splits.stream().map(className).distinct().sorted().collect(Collectors.joining(","));
        return own.isEmpty() ? jobs : own;
    }
}
