package org.howdah.core.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.howdah.core.Failures;
import org.howdah.protocol.FileEntry;

/** All that a copy will write, found before it writes anything. */
public final class TransferPlan {
    private static final int OPEN = 0666;
    private static final int MAX_ENTRIES = 2_000_000;

    final List<Item> files = new ArrayList<>();
    /** Those that no file would make. */
    final List<TargetFile> emptyFolders = new ArrayList<>();

    private final List<String> renamed = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();
    private int entries;

    /** One file. */
    record Item(TargetFile source, TargetFile destination, long size, int mode, boolean exists) {}

    /** Copies into a folder. A copy beside its own source gets a number. */
    public static TransferPlan into(TargetFile folder, List<TargetFile> sources, IProgressMonitor monitor)
            throws CoreException {
        folder.writable().requireFolder(monitor);
        TransferPlan plan = new TransferPlan();
        Map<String, String> names =
                namesIn(folder, sources.stream().map(TargetFile::name).toList());
        Set<String> used = new HashSet<>();
        for (TargetFile source : sources) {
            String first = names.get(source.name());
            String name = first;
            boolean beside = source.location().parent().equals(folder.location());
            for (int number = 2;
                    !used.add(name) || (beside && folder.resolve(name).exists(monitor));
                    number++) {
                name = LocalNames.numbered(first, number);
            }
            plan.add(source, plan.child(folder, source, name), monitor);
        }
        return plan;
    }

    /** Copies to exactly this path. */
    public void add(TargetFile source, TargetFile destination, IProgressMonitor monitor) throws CoreException {
        FileOperations.requireOutside(source, destination);
        visit(
                source,
                source.entry(monitor),
                destination,
                destination.tree(monitor).stat(destination.location()),
                OPEN,
                monitor);
    }

    /** Adds a local file whose destination is known to be free. */
    public void addNew(Path file, TargetFile destination) {
        files.add(new Item(TargetFile.local(file), destination, file.toFile().length(), OPEN, false));
    }

    /** The files that are in the way. */
    public List<Location> existing() {
        return files.stream()
                .filter(Item::exists)
                .map(item -> item.destination().location())
                .toList();
    }

    /** Each name that had to change, as OLD -> NEW. */
    public List<String> renamed() {
        return renamed;
    }

    /** Local things that are neither files nor folders, and links to a folder above them. */
    public List<String> leftOut() {
        return leftOut;
    }

    private void visit(
            TargetFile source,
            FileEntry entry,
            TargetFile destination,
            Optional<FileEntry> there,
            int rights,
            IProgressMonitor monitor)
            throws CoreException {
        if (monitor.isCanceled()) {
            throw new OperationCanceledException();
        }
        if (++entries > MAX_ENTRIES) {
            throw Failures.of("transfer.tooMany", MAX_ENTRIES);
        }
        if (source.location().isLocal()
                && !LocalDisk.isCopyable(source.location().localFile())) {
            leftOut.add(source.toString());
            return;
        }
        if (there.isPresent() && there.get().folder != entry.folder) {
            throw Failures.of("transfer.clash", source, destination);
        }
        if (!entry.folder) {
            files.add(new Item(source, destination, entry.size, narrow(rights, entry), there.isPresent()));
        } else if (destination.location().isLocal()
                && Files.isSymbolicLink(destination.location().localFile())) {
            throw Failures.of("transfer.link", destination);
        } else {
            visitChildren(source, destination, there.isPresent(), narrow(rights, entry), monitor);
        }
    }

    private void visitChildren(
            TargetFile source, TargetFile destination, boolean exists, int rights, IProgressMonitor monitor)
            throws CoreException {
        Map<String, FileEntry> children = new TreeMap<>();
        source.tree(monitor).list(source.location()).forEach(child -> children.put(child.name, child));
        if (source.location().isLocal() || destination.location().isLocal()) {
            List.copyOf(children.keySet()).forEach(name -> children.remove("." + name + ".crc"));
        }
        if (children.isEmpty()) {
            emptyFolders.add(destination);
        }
        Map<String, String> names = namesIn(destination, children.keySet());
        FileTree tree = destination.tree(monitor);
        for (FileEntry child : children.values()) {
            TargetFile from = source.resolve(child.name);
            TargetFile to = child(destination, from, names.get(child.name));
            visit(from, child, to, exists ? tree.stat(to.location()) : Optional.empty(), rights, monitor);
        }
    }

    private TargetFile child(TargetFile folder, TargetFile source, String name) throws CoreException {
        if (folder.location().isLocal()
                && !name.equals(source.name())
                && !source.location().isLocal()) {
            renamed.add(source.location().path() + " -> " + name);
        }
        return folder.location().isLocal() || !name.contains(":") ? folder.resolve(name) : folder.child(name);
    }

    /** A copy must not be open to those whom its source, or a folder that is copied with it, keeps out. */
    private static int narrow(int rights, FileEntry entry) {
        int allowed = entry.folder ? (entry.mode & 0011) * 6 : entry.mode;
        return entry.owner.isEmpty() ? rights : rights & (allowed | 0600);
    }

    private static Map<String, String> namesIn(TargetFile folder, Collection<String> names) {
        return folder.location().isLocal()
                ? LocalNames.current().assign(names)
                : names.stream().distinct().collect(Collectors.toMap(name -> name, name -> name));
    }
}
