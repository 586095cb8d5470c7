package org.howdah.ui.browser;

import org.howdah.core.cluster.Target;
import org.howdah.core.files.Location;
import org.howdah.protocol.FileEntry;

/** A file or folder in the tree. It stays the same node when its size or time changes, so it stays expanded. */
record FileNode(Object parent, Target target, Location location, FileEntry entry) {
    /** An entry point under a target, with a label of its own. */
    static FileNode top(Target target, Location location, String label) {
        return new FileNode(target, target, location, new FileEntry(label, true, 0, 0));
    }

    FileNode child(FileEntry child) {
        return new FileNode(this, target, location.resolve(child.name), child);
    }

    boolean isHidden() {
        return entry.name.startsWith(".") || entry.name.startsWith("_");
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FileNode node
                && location.equals(node.location)
                && entry.folder == node.entry.folder
                && parent.equals(node.parent);
    }

    @Override
    public int hashCode() {
        return location.hashCode();
    }
}
