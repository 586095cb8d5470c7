package org.howdah.ui.jobs;

import org.howdah.core.jobs.JobEntry;
import org.howdah.ui.TransientInput;

/** A job in an editor. */
final class JobInput extends TransientInput {
    final JobEntry job;

    JobInput(JobEntry job) {
        this.job = job;
    }

    @Override
    public String getName() {
        return job.info().name.isEmpty() ? job.info().id : job.info().name;
    }

    @Override
    public String getToolTipText() {
        return job.info().id;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof JobInput input && input.job.key().equals(job.key());
    }

    @Override
    public int hashCode() {
        return job.key().hashCode();
    }
}
