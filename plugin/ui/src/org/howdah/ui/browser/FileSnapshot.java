package org.howdah.ui.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.eclipse.core.resources.IEncodedStorage;
import org.eclipse.core.resources.IStorage;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IStorageEditorInput;
import org.howdah.core.cluster.Target;
import org.howdah.core.files.FileTree;
import org.howdah.core.files.Location;
import org.howdah.ui.Messages;

/** The start of a file as it was when read, as a read-only editor input. */
record FileSnapshot(Target target, Location location, byte[] bytes, boolean whole)
        implements IStorageEditorInput, IEncodedStorage {
    private static final int MAX_MEGABYTES = 4;
    private static final int MAX_BYTES = MAX_MEGABYTES << 20;
    private static final int SNIFFED_BYTES = 4096;

    static FileSnapshot read(Target target, Location file, IProgressMonitor monitor) throws CoreException {
        byte[] bytes = FileTree.at(file, target, "", monitor).head(file, MAX_BYTES + 1);
        if (bytes.length <= MAX_BYTES) {
            return new FileSnapshot(target, file, bytes, true);
        }
        // A line that was cut could pass for a whole record.
        int end = IntStream.iterate(MAX_BYTES, at -> at > 0, at -> at - 1)
                .filter(at -> bytes[at - 1] == '\n')
                .findFirst()
                .orElse(MAX_BYTES);
        return new FileSnapshot(target, file, Arrays.copyOf(bytes, end), false);
    }

    boolean isText() {
        return IntStream.range(0, Math.min(bytes.length, SNIFFED_BYTES)).noneMatch(at -> bytes[at] == 0);
    }

    @Override
    public String getName() {
        return whole ? location.name() : Messages.text("file.truncated", location.name(), MAX_MEGABYTES);
    }

    @Override
    public String getToolTipText() {
        return location.toString();
    }

    @Override
    public InputStream getContents() {
        return new ByteArrayInputStream(bytes);
    }

    /** What Hadoop's Text writes, whatever the desktop's encoding is. */
    @Override
    public String getCharset() {
        return UTF_8.name();
    }

    @Override
    public IStorage getStorage() {
        return this;
    }

    @Override
    public IPath getFullPath() {
        return IPath.forPosix(location.path());
    }

    @Override
    public boolean isReadOnly() {
        return true;
    }

    @Override
    public boolean exists() {
        return true;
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
}
