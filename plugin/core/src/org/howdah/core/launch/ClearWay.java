package org.howdah.core.launch;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.internal.core.JavaModelManager;
import org.howdah.core.Messages;
import org.howdah.core.Tasks;

/** Brings forward two chores of Eclipse's that would each take longer than a warm run, and fall into the next one. */
final class ClearWay {
    private static final long UNTIL_BUILD_IS_SCHEDULED_MILLIS = 2;
    private static final long AFTER_RUN_MILLIS = 2000;
    private static final Job SAVE_INDEX =
            Tasks.quietJob(Messages.text("run.spare"), ClearWay::saveIndex, ClearWay.class);

    private ClearWay() {}

    /** Eclipse's Run waits for the automatic build, which itself waits for up to a second. */
    static void afterChange() {
        CompletableFuture.delayedExecutor(UNTIL_BUILD_IS_SCHEDULED_MILLIS, TimeUnit.MILLISECONDS)
                .execute(() -> Job.getJobManager().wakeUp(ResourcesPlugin.FAMILY_AUTO_BUILD));
        saveIndexSoon();
    }

    /** JDT writes one edit's search index when the next edit is saved, with the names in all of Hadoop's jars. */
    static void saveIndexSoon() {
        SAVE_INDEX.cancel();
        SAVE_INDEX.schedule(AFTER_RUN_MILLIS);
    }

    @SuppressWarnings("restriction")
    private static void saveIndex(@Nullable IProgressMonitor monitor) {
        // The first pass saves the project's index, which changes the index of indexes.
        for (int pass = 0; pass < 2; pass++) {
            if (JavaModelManager.getIndexManager().waitForIndex(true, monitor).isOK()) {
                JavaModelManager.getIndexManager().saveIndexes();
            }
        }
    }
}
