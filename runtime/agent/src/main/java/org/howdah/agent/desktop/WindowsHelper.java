package org.howdah.agent.desktop;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.util.Shell;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.patch.Original;

/** Does in Java what Hadoop asks of winutils.exe, or Hadoop 1 of Cygwin. A helper that is installed is not used. */
public final class WindowsHelper {
    private static final String NAME = "winutils.exe";
    private static final Pattern COMMAND = Pattern.compile(
            "(?s)(?:(?:.*\\\\|.*/)?winutils\\.exe |bash -c )?(chmod|chown|groups|id|readlink)( .*)?|.*winutils\\.exe help");

    private WindowsHelper() {}

    public static Object file(Original call) {
        // Beside no file, so that a command which is not done here fails and runs nothing.
        return new File(System.getProperty("java.home"), "none/" + NAME);
    }

    public static Object path(Original call) {
        return file(call).toString();
    }

    public static @Nullable Object run(Original call) throws Throwable {
        Method words = Shell.class.getDeclaredMethod("getExecString");
        words.setAccessible(true);
        Matcher command = COMMAND.matcher(String.join(" ", (String[]) words.invoke(call.self())));
        if (!command.matches()) {
            return call.proceed();
        }
        Method answer = Shell.class.getDeclaredMethod("parseExecResult", BufferedReader.class);
        answer.setAccessible(true);
        // A new file takes its folder's ACL, so modes and owners need no change. Nothing that Hadoop makes is a link.
        answer.invoke(
                call.self(),
                new BufferedReader(new StringReader(
                        String.valueOf(command.group(1)).matches("groups|id") ? LocalPermissions.WINDOWS_GROUP : "")));
        return null;
    }

    /** Answers with an exit status. Windows allows links only in Developer Mode, and Hadoop goes on without one. */
    public static Object link(Original call) {
        try {
            Files.createSymbolicLink(Paths.get((String) call.argument(1)), Paths.get((String) call.argument(0)));
            return 0;
        } catch (IOException | RuntimeException refused) {
            return 1;
        }
    }
}
