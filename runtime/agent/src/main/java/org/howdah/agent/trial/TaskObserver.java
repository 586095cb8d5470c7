package org.howdah.agent.trial;

import java.io.IOException;
import java.util.Optional;

/** Sees one task's records. Hadoop reuses each object as soon as the call returns. */
public interface TaskObserver {
    /** Whether the mapper gets another record. */
    boolean beforeRead();

    /** The offset is that of the record's line, or negative. */
    void read(Object key, Object value, long offset) throws IOException;

    void inputEnded();

    boolean keeps(int reducer);

    /** Map output on its way to a reducer. */
    void collected(Object key, Object value, int reducer) throws IOException;

    /** What a combiner, a reducer or a mapper without reducers emits. The name is that of a named output, or empty. */
    void wrote(Object key, Object value, String name, Optional<Groups> groups) throws IOException;

    /** A record on its way into a combiner or reducer. Hadoop reads one ahead. */
    void grouped(Groups groups, RawRecord record) throws IOException;

    /** The reduce method is about to be called. */
    void groupStarted(Groups groups) throws IOException;

    void groupsEnded(Groups groups);
}
