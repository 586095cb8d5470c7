package org.howdah.core.jobs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.howdah.core.Messages;
import org.howdah.protocol.Attempt;
import org.howdah.protocol.JobState;

/** A job's attempts on one time axis, and those that stand out among their kind. */
public final class Timeline {
    private static final double OUTLIER_FACTOR = 2;
    // Below these, a JVM's start or a few records make the difference.
    private static final long NOTABLE_MILLIS = 3000;
    private static final long NOTABLE_RECORDS = 1000;

    private final List<Attempt> attempts;
    private final long now;
    private final long start;
    private final long end;
    private final Map<Boolean, Usual> usualByIsMap = new HashMap<>();

    /** The lower medians, so that one of two can stand out. */
    private record Usual(long millis, long records, long mostRecords, long allRecords) {}

    /** The time is where the bars of running attempts end. */
    public Timeline(List<Attempt> attempts, long now) {
        this.attempts = attempts.stream()
                .sorted(Comparator.comparing(attempt -> attempt.id))
                .toList();
        this.now = now;
        start = attempts.stream()
                .mapToLong(attempt -> attempt.started)
                .filter(time -> time > 0)
                .min()
                .orElse(now);
        end = attempts.stream()
                .filter(attempt -> attempt.started > 0)
                .mapToLong(attempt -> attempt.started + millis(attempt))
                .max()
                .orElse(now);
        for (boolean map : List.of(true, false)) {
            List<Attempt> done = attempts.stream()
                    .filter(attempt -> attempt.isMap() == map && attempt.state == JobState.SUCCEEDED)
                    .toList();
            LongSummaryStatistics records = attempts.stream()
                    .filter(attempt -> attempt.isMap() == map)
                    .mapToLong(attempt -> Math.max(0, attempt.records))
                    .summaryStatistics();
            usualByIsMap.put(
                    map,
                    new Usual(
                            median(done, this::millis),
                            median(done, attempt -> attempt.records),
                            Math.max(1, records.getMax()),
                            Math.max(1, records.getSum())));
        }
    }

    /** Maps, then reducers. */
    public List<Attempt> attempts() {
        return attempts;
    }

    public long millis() {
        return end - start;
    }

    public long millis(Attempt attempt) {
        long until = attempt.state.isOver() ? attempt.finished : now;
        return attempt.started <= 0 ? 0 : Math.max(0, until - attempt.started);
    }

    /** Where its bar starts, from 0 to 1. */
    public double left(Attempt attempt) {
        return attempt.started <= 0 ? 0 : (double) (attempt.started - start) / Math.max(1, millis());
    }

    public double width(Attempt attempt) {
        return (double) millis(attempt) / Math.max(1, millis());
    }

    /** Its records against the most of its kind, from 0 to 1. */
    public double load(Attempt attempt) {
        return (double) Math.max(0, attempt.records) / usualByIsMap.get(attempt.isMap()).mostRecords;
    }

    /** Empty for an attempt like the others. */
    public String remark(Attempt attempt) {
        Usual usual = usualByIsMap.get(attempt.isMap());
        List<String> remarks = new ArrayList<>();
        if (standsOut(millis(attempt), usual.millis, NOTABLE_MILLIS)) {
            remarks.add(
                    Messages.text("jobs.straggler", Math.round((double) millis(attempt) / Math.max(1, usual.millis))));
        }
        if (standsOut(attempt.records, usual.records, NOTABLE_RECORDS)) {
            remarks.add(Messages.text("jobs.skewed", Math.round(100.0 * attempt.records / usual.allRecords)));
        }
        return String.join(". ", remarks);
    }

    private static boolean standsOut(long value, long usual, long notable) {
        return usual >= 0 && value >= usual * OUTLIER_FACTOR && value - usual >= notable;
    }

    /** Negative where there is none. */
    private static long median(List<Attempt> attempts, ToLongFunction<Attempt> measure) {
        return attempts.stream()
                .mapToLong(measure)
                .sorted()
                .skip(Math.max(0, attempts.size() - 1) / 2)
                .findFirst()
                .orElse(-1);
    }
}
