package org.howdah.ui.jobs;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.howdah.core.jobs.JobEntry;

/** A job in an editor. It is not opened again after a restart, which would contact its cluster. */
record JobInput(JobEntry job) implements IEditorInput {
    @Override
    public String getName() {
        return job.info().name.isEmpty() ? job.info().id : job.info().name;
    }

    @Override
    public String getToolTipText() {
        return job.info().id;
    }

    @Override
    public boolean exists() {
        return false;
    }

    @Override
    public @Nullable ImageDescriptor getImageDescriptor() {
        return null;
    }

    @Override
    public @Nullable IPersistableElement getPersistable() {
        return null;
    }

    @Override
    @NonNullByDefault({})
    public <T> T getAdapter(Class<T> adapter) {
        return null;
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
