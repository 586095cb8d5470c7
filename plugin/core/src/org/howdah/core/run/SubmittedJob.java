package org.howdah.core.run;

import org.eclipse.jdt.annotation.Nullable;
import org.howdah.core.jobs.LiveJob;
import org.howdah.protocol.JobAddress;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.JobState;

/** A job that has an id. */
final class SubmittedJob {
    final String id;
    final JobPlan plan;
    final LiveJob record;
    private volatile @Nullable JobState end;

    SubmittedJob(String id, JobPlan plan, LiveJob record) {
        this.record = record;
        this.id = id;
        this.plan = plan;
    }

    void ended(JobState state) {
        end = state;
    }

    /** Once the program has ended: a local job cannot outlive it, but a cluster's can. */
    boolean isOver() {
        return end != null || plan.cluster == null;
    }

    boolean succeeded() {
        return end == JobState.SUCCEEDED;
    }

    JobAddress address() {
        return new JobAddress(id, plan.user, plan.clusterSettings);
    }
}
