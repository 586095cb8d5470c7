package org.howdah.agent.driver;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.patch.Original;

/** Hadoop takes a URI's text for a file's name, or the other way round, and a user's folders may have a space. */
public final class SpacesInPaths {
    private SpacesInPaths() {}

    /** The files of -files and -archives. */
    static void beforeSubmission(Configuration job) {
        job.getValByRegex("^tmp(files|archives)$").forEach((key, uris) -> job.set(key, uris.replace(" ", "%20")));
    }

    public static @Nullable Object openIndex(Original call) throws Throwable {
        File file = (File) call.argument(0);
        if (!file.exists()) {
            call.replaceArgument(0, new File(decode(file.getPath())));
        }
        return call.proceed();
    }

    public static @Nullable Object afterCacheSetup(@Nullable Object nothing, Object manager, Object[] arguments)
            throws IOException {
        Configuration conf = (Configuration) arguments[0];
        for (Map.Entry<String, String> copies :
                conf.getValByRegex("^mapreduce\\.job\\.cache\\.local\\.").entrySet()) {
            conf.set(copies.getKey(), decode(copies.getValue()));
        }
        return nothing;
    }

    private static String decode(String text) throws IOException {
        return URLDecoder.decode(text.replace("+", "%2B"), "UTF-8");
    }
}
