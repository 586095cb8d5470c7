package org.howdah.core.run;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** The results that a launch left in one output folder and beside it. */
final class OutputHistory {
    static final int KEPT = 3;

    /** The result in the output folder itself. */
    @Nullable
    Result current;

    /** The hidden siblings, oldest first. */
    List<Result> previous = new ArrayList<>();

    /** A folder, by its name and its fingerprint when its run ended. */
    record Result(String name, String fingerprint, boolean succeeded) {}

    /** All previous results but the newest few and the newest successful one. */
    List<Result> expired() {
        List<Result> expired = new ArrayList<>(previous.subList(0, Math.max(0, previous.size() - KEPT)));
        previous.stream()
                .filter(Result::succeeded)
                .reduce((older, newer) -> newer)
                .ifPresent(expired::remove);
        return expired;
    }
}
