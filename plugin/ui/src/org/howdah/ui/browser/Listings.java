package org.howdah.ui.browser;

import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.Sandbox;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.cluster.Target;
import org.howdah.core.files.FileTree;
import org.howdah.core.files.Location;
import org.howdah.core.files.RemoteFiles;
import org.howdah.ui.Messages;

/** Reads the tree's rows. Never on the UI thread. */
final class Listings {
    private static final Comparator<FileNode> ORDER = Comparator.comparing(FileNode::isHidden)
            .thenComparing(node -> !node.entry().folder)
            .thenComparing(node -> node.entry().name);

    private Listings() {}

    /** The rows under a target or a folder. A failure is a row too. */
    static List<?> children(Object parent, IProgressMonitor monitor) {
        if (parent instanceof SandboxTarget && Sandbox.process().isEmpty()) {
            return List.of(new Note(
                    parent, Messages.text(Sandbox.isStarting() ? "browser.starting" : "browser.stopped"), false));
        }
        try {
            List<FileNode> nodes =
                    parent instanceof FileNode folder ? contents(folder, monitor) : tops((Target) parent, monitor);
            return nodes.isEmpty() ? List.of(new Note(parent, Messages.text("browser.empty"), false)) : nodes;
        } catch (CoreException e) {
            return List.of(new Note(parent, e.getMessage(), true));
        }
    }

    /**
     * The rows of each level from a target down to a folder, in that order; the last key is the deepest that exists.
     */
    static Map<Object, List<?>> pathTo(Target target, Location wanted, IProgressMonitor monitor) {
        Map<Object, List<?>> levels = new LinkedHashMap<>();
        List<Object> rows = new ArrayList<>(children(target, monitor));
        if (nearest(rows, wanted).isEmpty()) {
            // The program chose a file system of its own.
            rows.add(FileNode.top(target, wanted, wanted.toString()));
        }
        levels.put(target, rows);
        for (Optional<FileNode> next = nearest(rows, wanted);
                next.isPresent();
                next = nearest(levels.get(next.get()), wanted)) {
            levels.put(next.get(), children(next.get(), monitor));
        }
        return levels;
    }

    private static Optional<FileNode> nearest(List<?> rows, Location wanted) {
        return rows.stream()
                .filter(FileNode.class::isInstance)
                .map(FileNode.class::cast)
                .filter(node -> node.entry().folder && node.location().contains(wanted))
                .max(Comparator.comparingInt(node -> node.location().path().length()));
    }

    private static List<FileNode> contents(FileNode folder, IProgressMonitor monitor) throws CoreException {
        return FileTree.at(folder.location(), folder.target(), "", monitor).list(folder.location()).stream()
                .filter(entry -> !entry.name.matches("\\..*\\.crc"))
                .map(folder::child)
                .sorted(ORDER)
                .toList();
    }

    private static List<FileNode> tops(Target target, IProgressMonitor monitor) throws CoreException {
        List<FileNode> tops = new ArrayList<>();
        if (target instanceof Local) {
            for (IProject project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
                if (project.isOpen() && project.getLocation() != null) {
                    tops.add(FileNode.top(
                            target, Location.of(project.getLocation().toPath()), project.getName()));
                }
            }
            Stream.of(File.listRoots())
                    .forEach(root -> tops.add(FileNode.top(target, Location.of(root.toPath()), root.getPath())));
        } else {
            RemoteFiles files = new RemoteFiles(target, "", monitor);
            Location home = files.home();
            if (files.stat(home).isPresent()) {
                tops.add(FileNode.top(target, home, home.path()));
            }
            tops.add(FileNode.top(target, home.root(), "/"));
        }
        return tops;
    }
}
