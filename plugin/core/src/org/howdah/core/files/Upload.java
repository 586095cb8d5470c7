package org.howdah.core.files;

import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.howdah.core.Messages;

/** Uploads an input so that no job sees half of it. */
public final class Upload {
    private Upload() {}

    /**
     * Uploads files, given by their relative paths, under a new hidden name beside the destination. The caller renames
     * the result. A failed or cancelled one is removed.
     */
    public static Location beside(
            TargetFile destination, Map<String, Path> files, String user, IProgressMonitor monitor)
            throws CoreException {
        TargetFile draft = destination.parent().resolve("." + destination.name() + ".upload-" + UUID.randomUUID());
        TransferPlan plan = new TransferPlan();
        files.forEach((path, file) -> plan.addNew(file, draft.resolve(path)));
        monitor.setTaskName(Messages.text("upload.task", destination));
        boolean whole = false;
        try {
            new Transfer(plan, user).run(false, monitor);
            whole = true;
            return draft.location();
        } finally {
            if (!whole) {
                new RemoteFiles(draft.target(), user, new NullProgressMonitor()).delete(draft.location());
            }
        }
    }
}
