package org.howdah.agent.driver;

import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.patch.PrivateFields;

/** A map task's input, in either API. */
public final class Split {
    public final long length;

    /** Null where it is no part of a file. */
    public final @Nullable Path file;

    public final long start;

    /** Those that MultipleInputs chose for it; else empty. */
    public final String mapper;

    public final String format;

    Split(Object given) throws IOException, InterruptedException, ReflectiveOperationException {
        boolean tagged = given.getClass().getName().matches("org\\.apache\\.hadoop\\..*\\.TaggedInputSplit");
        Object split = tagged ? PrivateFields.read(given, "inputSplit") : given;
        mapper = tagged ? nameOf(PrivateFields.read(given, "mapperClass")) : "";
        format = tagged ? nameOf(PrivateFields.read(given, "inputFormatClass")) : "";
        length = split instanceof InputSplit
                ? ((InputSplit) split).getLength()
                : ((org.apache.hadoop.mapred.InputSplit) split).getLength();
        if (split instanceof FileSplit) {
            file = ((FileSplit) split).getPath();
            start = ((FileSplit) split).getStart();
        } else if (split instanceof org.apache.hadoop.mapred.FileSplit) {
            file = ((org.apache.hadoop.mapred.FileSplit) split).getPath();
            start = ((org.apache.hadoop.mapred.FileSplit) split).getStart();
        } else {
            boolean combined = split instanceof CombineFileSplit && ((CombineFileSplit) split).getNumPaths() > 0;
            file = combined ? ((CombineFileSplit) split).getPath(0) : null;
            start = combined ? ((CombineFileSplit) split).getOffset(0) : 0;
        }
    }

    /** Empty where it has no file. */
    public String uri() {
        return Objects.toString(file, "");
    }

    private static String nameOf(@Nullable Object type) {
        return type == null ? "" : ((Class<?>) type).getName();
    }
}
