package org.howdah.agent.overlay;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.protocol.Words;

/** What a trial has changed, by path. An entry hides all that really lies at and below its path. */
public final class Changes {
    private static final long MOST_BYTES = 2L << 30;
    private static final ThreadLocal<Boolean> IN_TASK = new InheritableThreadLocal<>();

    private final NavigableMap<String, Entry> entries = new TreeMap<>();
    private final File scratch;
    private final UnaryOperator<URI> realPlace;
    private final RawLocalFileSystem disk = new RawLocalFileSystem();
    private final AtomicLong bytes = new AtomicLong();

    /** The operator tells where a path under a mapped address lies. */
    public Changes(File scratch, UnaryOperator<URI> realPlace) throws IOException {
        this.scratch = scratch;
        this.realPlace = realPlace;
        disk.initialize(URI.create("file:///"), new Configuration(false));
    }

    /** What this thread and its children write from now on is a task's output. */
    public static void enterTask() {
        IN_TASK.set(true);
    }

    /** Puts a local file or folder, or nothing where that is empty, at a path that the trial has not changed. */
    public synchronized void standIn(URI uri, String localFile) {
        String key = keyOf(uri);
        if (find(key) == null) {
            put(key, localFile.isEmpty() ? Entry.GONE : Entry.at(disk, new Path(new File(localFile).toURI())));
        }
    }

    public synchronized void clear() {
        entries.clear();
    }

    public synchronized boolean isTaskOutput(URI uri) {
        Entry entry = find(keyOf(uri));
        return entry != null && entry.byTask;
    }

    /** Hadoop's own work files lie there, and are real. */
    boolean isScratch(URI uri) {
        return "file".equals(uri.getScheme())
                && new File(uri.getPath()).toPath().normalize().startsWith(scratch.toPath());
    }

    String keyOf(URI uri) {
        URI real = realPlace.apply(uri);
        return (real.getScheme() + ":" + Objects.toString(real.getAuthority(), "")).toLowerCase(Locale.ROOT)
                + real.getPath().replaceFirst("/+$", "");
    }

    /** Null where the real file system has the word. */
    synchronized @Nullable Entry find(String key) {
        for (int end = key.length(); end > 0; end = key.lastIndexOf('/', end - 1)) {
            Entry entry = entries.get(key.substring(0, end));
            if (entry != null) {
                return end == key.length() ? entry : entry.below(key.substring(end));
            }
        }
        return null;
    }

    synchronized void put(String key, Entry entry) {
        below(key).clear();
        entries.put(key, entry);
    }

    /** The source is what lies at the old path. */
    synchronized void move(String from, Entry source, String to) {
        Map<String, Entry> inside = new TreeMap<>(below(from));
        put(from, Entry.GONE);
        put(to, source);
        inside.forEach((key, entry) -> entries.put(to + key.substring(from.length()), entry));
    }

    /** The names in a folder that have an entry. */
    synchronized List<String> namesIn(String key) {
        return below(key).keySet().stream()
                .map(path -> path.substring(key.length() + 1))
                .filter(name -> !name.contains("/"))
                .collect(Collectors.toList());
    }

    OutputStream create(String key) throws IOException {
        File file = new File(scratch, "overlay-" + UUID.randomUUID());
        OutputStream out = new BufferedOutputStream(new ProxyOutputStream(new FileOutputStream(file)) {
            @Override
            protected void beforeWrite(int count) throws IOException {
                if (bytes.addAndGet(count) > MOST_BYTES) {
                    throw new IOException(Words.of("trial.tooLarge"));
                }
            }
        });
        put(key, Entry.written(disk, new Path(file.toURI()), IN_TASK.get() != null));
        return out;
    }

    private SortedMap<String, Entry> below(String key) {
        return entries.subMap(key + '/', key + (char) ('/' + 1));
    }
}
