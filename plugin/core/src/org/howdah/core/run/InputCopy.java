package org.howdah.core.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;
import org.howdah.core.Howdah;
import org.howdah.core.JsonFile;
import org.howdah.core.Messages;
import org.howdah.core.files.FileTree;
import org.howdah.core.files.LocalDisk;
import org.howdah.core.files.Location;
import org.howdah.protocol.FileEntry;

/**
 * A project's copy of an input, beside the record of what was uploaded to that input's place. The record is kept for
 * each file, since one job may read a folder and the next a file in it, and for all projects, which share a target.
 */
final class InputCopy {
    private final Path source;
    private final String storedName;
    private final Map<String, Path> files = new TreeMap<>();
    private final Map<String, Upload> uploaded = new TreeMap<>();

    /** One uploaded file: where it came from, and its time on the target. */
    record Upload(String source, long size, long sourceModified, String sha256, long modified) {}

    /** How the input on the target stands to this copy. */
    enum Standing {
        ABSENT,
        /** It is this copy, or Howdah did not upload it. */
        TO_BE_USED,
        /** Only this copy has changed since the upload. */
        STALE,
        /** Both have. */
        DIVERGED
    }

    private static final class Ledger {
        Map<String, Upload> files = new TreeMap<>();
    }

    InputCopy(Path source, String storedName) throws CoreException {
        this.source = source;
        this.storedName = storedName;
        // Hadoop reads no hidden file, and .git must not travel.
        new LocalDisk().walk(Location.of(source)).forEach((path, entry) -> {
            if (!entry.folder && !path.matches("(?s)(.*/)?\\..*")) {
                files.put(path, source.resolve(path));
            }
        });
        ledger().read().files.forEach((name, upload) -> {
            if (covers(name)) {
                uploaded.put(name.substring(Math.min(name.length(), storedName.length() + 1)), upload);
            }
        });
    }

    InputCopy reread() throws CoreException {
        return new InputCopy(source, storedName);
    }

    Path source() {
        return source;
    }

    /** By relative path, which is empty where the input is one file. */
    Map<String, Path> files() {
        return files;
    }

    String describeSize() {
        long bytes = files.values().stream()
                .mapToLong(file -> file.toFile().length())
                .sum();
        return Messages.text(
                files.size() == 1 ? "input.oneFile" : "input.files",
                files.size(),
                FileUtils.byteCountToDisplaySize(bytes));
    }

    Standing standingOf(Location input, FileTree target) throws CoreException {
        if (target.stat(input).isEmpty()) {
            return Standing.ABSENT;
        }
        if (uploaded.isEmpty() || isSameAsUploaded()) {
            return Standing.TO_BE_USED;
        }
        return isUntouchedIn(target.walk(input)) ? Standing.STALE : Standing.DIVERGED;
    }

    boolean isUploadsSource() {
        return uploaded.values().stream()
                .allMatch(upload -> Path.of(upload.source).startsWith(source));
    }

    private boolean isSameAsUploaded() throws CoreException {
        if (!files.keySet().equals(uploaded.keySet())) {
            return false;
        }
        for (Map.Entry<String, Path> entry : files.entrySet()) {
            File file = entry.getValue().toFile();
            Upload upload = uploaded.get(entry.getKey());
            boolean untouched = upload.source.equals(file.getPath()) && upload.sourceModified == file.lastModified();
            if (upload.size != file.length() || !(untouched || upload.sha256.equals(digest(file)))) {
                return false;
            }
        }
        return true;
    }

    /** Whether the target holds the uploaded files, as they were uploaded, and no others. */
    private boolean isUntouchedIn(Map<String, FileEntry> onTarget) {
        return onTarget.values().stream().filter(entry -> !entry.folder).count() == uploaded.size()
                && uploaded.entrySet().stream().allMatch(upload -> {
                    FileEntry entry = onTarget.get(upload.getKey());
                    return entry != null
                            && entry.size == upload.getValue().size
                            && entry.modified == upload.getValue().modified;
                });
    }

    /** Taken before an upload, so that an edit during it counts as a change. */
    Map<String, Upload> snapshot() throws CoreException {
        Map<String, Upload> snapshot = new TreeMap<>();
        for (Map.Entry<String, Path> entry : files.entrySet()) {
            File file = entry.getValue().toFile();
            snapshot.put(
                    entry.getKey(), new Upload(file.getPath(), file.length(), file.lastModified(), digest(file), 0));
        }
        return snapshot;
    }

    void record(Map<String, Upload> snapshot, Map<String, FileEntry> onTarget) throws CoreException {
        ledger().update(ledger -> {
            ledger.files.keySet().removeIf(this::covers);
            snapshot.forEach((path, sent) -> ledger.files.put(
                    path.isEmpty() ? storedName : storedName + "/" + path,
                    new Upload(
                            sent.source,
                            onTarget.get(path).size,
                            sent.sourceModified,
                            sent.sha256,
                            onTarget.get(path).modified)));
        });
    }

    private boolean covers(String name) {
        return name.equals(storedName) || name.startsWith(storedName + "/");
    }

    static String digest(File file) throws CoreException {
        try {
            return new DigestUtils("SHA-256").digestAsHex(file);
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }

    private static JsonFile<Ledger> ledger() {
        return new JsonFile<>(Howdah.home().resolve("uploads.json"), Ledger.class);
    }
}
