package org.howdah.core.files;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.Failures;
import org.howdah.protocol.FileChange;

/** The changes that a user makes to files. None overwrites anything. */
public final class FileOperations {
    private FileOperations() {}

    public static void makeFolder(TargetFile folder, IProgressMonitor monitor) throws CoreException {
        requireFree(folder.writable(), monitor);
        folder.tree(monitor).makeFolders(folder.location());
    }

    /** Renames on one file system. Between two, it copies, and removes the source only if that has not changed. */
    public static void move(TargetFile source, TargetFile destination, IProgressMonitor monitor) throws CoreException {
        source.writable();
        destination.writable();
        if (source.location().equals(destination.location())) {
            return;
        }
        requireOutside(source, destination);
        FileTree tree = source.tree(monitor);
        // Unlike a change, a look gives up on a silent NameNode within seconds.
        source.entry(monitor);
        if (source.location().root().equals(destination.location().root())) {
            tree.rename(source.location(), destination.location());
            return;
        }
        requireFree(destination, monitor);
        String before = tree.fingerprint(source.location());
        TransferPlan plan = new TransferPlan();
        plan.add(source, destination, monitor);
        new Transfer(plan, "").run(false, monitor);
        if (!plan.leftOut().isEmpty() || !before.equals(tree.fingerprint(source.location()))) {
            throw Failures.of("file.notMoved", source, destination);
        }
        delete(source, tree.trashOf(source.location()).isPresent(), monitor);
    }

    public static void change(TargetFile file, FileChange change, IProgressMonitor monitor) throws CoreException {
        file.writable().entry(monitor);
        file.remote(monitor).change(file.location(), change);
    }

    /** The caller has told the user which of the two it is. */
    public static void delete(TargetFile file, boolean toTrash, IProgressMonitor monitor) throws CoreException {
        file.writable();
        if (toTrash) {
            file.remote(monitor).trash(file.location());
        } else {
            file.tree(monitor).delete(file.location());
        }
    }

    static void requireOutside(TargetFile source, TargetFile destination) throws CoreException {
        if (source.location().contains(destination.location())) {
            throw Failures.of("file.intoItself", source);
        }
    }

    private static void requireFree(TargetFile file, IProgressMonitor monitor) throws CoreException {
        if (file.exists(monitor)) {
            throw Failures.of("file.exists", file);
        }
    }
}
