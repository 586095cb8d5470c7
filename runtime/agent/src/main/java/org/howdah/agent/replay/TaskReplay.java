package org.howdah.agent.replay;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.howdah.agent.driver.Split;
import org.howdah.agent.trial.Groups;
import org.howdah.agent.trial.RawRecord;
import org.howdah.agent.trial.Taps;
import org.howdah.agent.trial.TaskClasses;
import org.howdah.agent.trial.TaskObserver;
import org.howdah.agent.trial.Texts;
import org.howdah.protocol.Culprit;

/** Holds the record that a task is working on, as it was before the task could change it. */
final class TaskReplay implements TaskObserver {
    /** A test for a reducer gets up to so many of the key's values: the last ones before the failure. */
    private static final int VALUES_KEPT = 1000;

    private final JobConf conf;
    private final Optional<Split> split;
    private final int onlyReducer;
    private final Snapshot key = new Snapshot();
    private final Snapshot value = new Snapshot();
    private final Deque<RawRecord> members = new ArrayDeque<>();
    private Optional<Groups> unfinished = Optional.empty();
    private long records;
    private long offset = -1;
    private boolean reading;
    private boolean inRecord;

    /** A negative reducer stands for all. */
    TaskReplay(JobConf conf, Optional<Split> split, int onlyReducer) {
        this.conf = conf;
        this.split = split;
        this.onlyReducer = onlyReducer;
    }

    @Override
    public boolean beforeRead() {
        reading = true;
        return true;
    }

    @Override
    public void read(Object newKey, Object newValue, long newOffset) {
        key.take(newKey);
        value.take(newValue);
        offset = newOffset;
        records++;
        reading = false;
        inRecord = true;
    }

    @Override
    public void inputEnded() {
        reading = false;
        inRecord = false;
    }

    @Override
    public boolean keeps(int reducer) {
        return onlyReducer < 0 || reducer == onlyReducer;
    }

    @Override
    public void collected(Object mapKey, Object mapValue, int reducer) {}

    @Override
    public void wrote(Object outputKey, Object outputValue, String name, Optional<Groups> groups) {}

    @Override
    public synchronized void grouped(Groups groups, RawRecord record) {
        if (!unfinished.equals(Optional.of(groups))) {
            members.clear();
            unfinished = Optional.of(groups);
        }
        members.add(record);
        if (members.size() > VALUES_KEPT + 1) {
            members.removeFirst();
        }
    }

    @Override
    public void groupStarted(Groups groups) {}

    @Override
    public synchronized void groupsEnded(Groups groups) {
        unfinished = unfinished.filter(each -> each.current() > 0);
    }

    synchronized Culprit culprit() throws IOException {
        Culprit culprit = new Culprit();
        // A combiner runs beside its mapper, on another thread.
        Optional<Groups> groups = Taps.observer().isPresent() ? Taps.groups() : unfinished;
        if (groups.isPresent()) {
            describe(groups.get(), culprit);
        } else if (split.isPresent()) {
            describe(split.get(), culprit);
        }
        if (!culprit.records.isEmpty()) {
            TestJob.describe(conf, groups.isPresent(), culprit);
        }
        return culprit;
    }

    private void describe(Split input, Culprit culprit) throws IOException {
        culprit.className = TaskClasses.mapper(conf, input);
        culprit.file = conf.get(MRJobConfig.MAP_INPUT_FILE, input.uri());
        culprit.unread = reading;
        culprit.number = reading ? records + 1 : inRecord ? records : 0;
        if (inRecord && !reading) {
            culprit.offset = offset;
            show(key.restore(conf), value.restore(conf), culprit);
            TestJob.addRecord(key.restore(conf), value.restore(conf), culprit);
        }
    }

    private void describe(Groups groups, Culprit culprit) throws IOException {
        culprit.className = TaskClasses.reducer(conf, groups.stage);
        culprit.number = groups.current();
        for (RawRecord member : members) {
            if (member.group == groups.current()) {
                if (member != members.getLast() || groups.isExhausted() || culprit.key.isEmpty()) {
                    show(groups.keyOf(member), groups.valueOf(member), culprit);
                }
                TestJob.addRecord(groups.keyOf(member), groups.valueOf(member), culprit);
            }
        }
    }

    private static void show(Object shownKey, Object shownValue, Culprit culprit) {
        culprit.key = Texts.of(shownKey);
        culprit.value = Texts.of(shownValue);
    }
}
