package org.howdah.ui.browser;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.cluster.Target;
import org.howdah.core.cluster.Targets;
import org.howdah.core.files.Location;
import org.howdah.core.files.TargetFile;
import org.howdah.core.files.TypedPath;
import org.howdah.core.library.HadoopVersion;
import org.howdah.ui.FormDialog;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** Picks a path from the tree. */
public final class PathPicker extends FormDialog {
    private final Predicate<Target> shown;
    private final Tasks.Work<TargetFile> start;
    private final boolean foldersOnly;
    private BrowserTree tree;
    private Optional<TargetFile> picked = Optional.empty();

    private PathPicker(
            Shell parent, String title, Predicate<Target> shown, Tasks.Work<TargetFile> start, boolean foldersOnly) {
        super(parent, title, Messages.text(foldersOnly ? "picker.folder" : "picker.any"));
        this.shown = shown;
        this.start = start;
        this.foldersOnly = foldersOnly;
    }

    static Optional<TargetFile> folder(Shell parent, String title, TargetFile start) {
        return new PathPicker(parent, title, target -> true, monitor -> start, true).pick();
    }

    /** A path as a program's argument: relative where it lies under the folder at which the program's paths start. */
    public static Optional<String> argument(
            Shell parent, String targetId, HadoopVersion version, Optional<Path> workingFolder) {
        String title = Messages.text("picker.title");
        return Workbench.compute(title, monitor -> {
                    Target target = Targets.find(targetId, version);
                    if (target instanceof SandboxTarget sandbox) {
                        sandbox.sandbox().start(monitor);
                    }
                    return target instanceof Local && workingFolder.isPresent()
                            ? TargetFile.local(workingFolder.get())
                            : TypedPath.resolve(target, "", monitor);
                })
                .flatMap(base -> new PathPicker(
                                parent,
                                title,
                                target -> target.id().equals(base.target().id()),
                                monitor -> base,
                                false)
                        .pick()
                        .map(file -> argument(base.location(), file.location())));
    }

    private static String argument(Location base, Location picked) {
        String path = base.contains(picked) && !base.equals(picked)
                ? base.relativize(picked)
                : base.root().equals(picked.root()) ? picked.path() : picked.toString();

        return DebugPlugin.renderArguments(new String[] {path}, null);
    }

    @Override
    protected void fill(Composite form) {
        Composite area = new Composite(form, SWT.NONE);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .span(3, 1)
                .hint(convertWidthInCharsToPixels(110), convertHeightInCharsToPixels(22))
                .applyTo(area);
        tree = new BrowserTree(area, SWT.BORDER | SWT.SINGLE, shown, file -> {});
        tree.reveal(start);
    }

    @Override
    protected void okPressed() {
        Tasks.Work<TargetFile> typed = tree.typedPath();
        picked = Workbench.compute(
                getShell().getText(),
                monitor -> foldersOnly ? typed.run(monitor).writable().requireFolder(monitor) : typed.run(monitor));
        picked.ifPresent(file -> super.okPressed());
    }

    private Optional<TargetFile> pick() {
        return open() == OK ? picked : Optional.empty();
    }
}
