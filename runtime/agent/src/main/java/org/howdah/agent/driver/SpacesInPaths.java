package org.howdah.agent.driver;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.patch.Original;

/**
 * The local runner takes a URI's text for a file's name in two places, and a user's temporary folder may have a space.
 */
public final class SpacesInPaths {
    private SpacesInPaths() {}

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
