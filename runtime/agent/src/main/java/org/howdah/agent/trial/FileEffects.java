package org.howdah.agent.trial;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.driver.CacheLinks;
import org.howdah.agent.patch.JdkPatch;

/** Finds the files that a call of the JDK would change. Those in the scratch folder are the trial's own. */
public final class FileEffects {
    private static final String PREFIX = "file:";

    private FileEffects() {}

    static void install() throws IOException {
        // Each class that the hooks need must be there before a jar is opened through them.
        beforeOpen("", new Object(), new Object[] {"", "r"});
        String opens = "\\(Ljava/nio/file/Path;Ljava/util/Set;.*";
        JdkPatch.install(RandomAccessFile.class, "<init>\\(Ljava/io/File;.*", FileEffects.class, "beforeOpen");
        JdkPatch.install(FileChannel.class, "open" + opens, FileEffects.class, "beforeOpen");
        JdkPatch.install(AsynchronousFileChannel.class, "open" + opens, FileEffects.class, "beforeOpen");
        JdkPatch.install(Files.class, "newByteChannel" + opens, FileEffects.class, "beforeOpen");
        JdkPatch.install(FileOutputStream.class, "<init>\\(Ljava/io/File;Z.*", FileEffects.class, "beforeChange");
        JdkPatch.install(
                File.class,
                "(delete|deleteOnExit|mkdir|createNewFile|createTempFile|renameTo|set[A-Z]\\w+)\\(.*",
                FileEffects.class,
                "beforeChange");
        JdkPatch.install(
                Files.class,
                "(newOutputStream|createDirectory|create\\w*Link|delete\\w*|move|set[A-Z]\\w+)\\(.*|copy\\((Ljava/nio/file/Path;){2}.*",
                FileEffects.class,
                "beforeChange");
    }

    /** The second argument is a mode or a set of options. */
    public static void beforeOpen(String method, @Nullable Object self, Object[] arguments) throws IOException {
        String mode = String.valueOf(arguments[1]);
        if (mode.startsWith("rw") || mode.contains("WRITE") || mode.contains("APPEND") || mode.contains("DELETE")) {
            require(method, arguments[0]);
        }
    }

    public static void beforeChange(String method, @Nullable Object self, Object[] arguments) throws IOException {
        require(method, self);
        for (int i = method.equals("copy") ? 1 : 0;
                i < (method.equals("createSymbolicLink") ? 1 : arguments.length);
                i++) {
            require(method, arguments[i]);
        }
    }

    private static void require(String method, @Nullable Object argument) throws IOException {
        File file = fileOf(argument);
        if (file == null || file.getPath().matches("/dev/(null|stdout|stderr)|NUL") || changesNothing(method, file)) {
            return;
        }
        // Deleting or moving a link leaves its target alone, and writing to it does not.
        File parent = file.getAbsoluteFile().getParentFile();
        File real = method.matches("delete.*|move|renameTo") && parent != null
                ? new File(parent.getCanonicalFile(), file.getName())
                : file.getCanonicalFile();
        Path path = real.toPath();
        boolean permitted = path.startsWith(Effects.scratch().getCanonicalPath())
                || Effects.isAllowed(
                        effect -> effect.startsWith(PREFIX) && path.startsWith(effect.substring(PREFIX.length())))
                || Effects.callers()
                        .findFirst()
                        .filter(CacheLinks.class.getName()::equals)
                        .isPresent();
        if (!permitted) {
            Effects.require(
                    PREFIX + (real.isDirectory() || path.getParent() == null ? path : path.getParent()),
                    path.toString());
        }
    }

    private static boolean changesNothing(String method, File file) {
        return method.matches("mkdir|createDirectory|createNewFile")
                ? file.exists()
                : method.matches("delete(IfExists)?") && !Files.exists(file.toPath(), LinkOption.NOFOLLOW_LINKS);
    }

    private static @Nullable File fileOf(@Nullable Object argument) {
        if (argument instanceof Path) {
            return ((Path) argument).getFileSystem() == FileSystems.getDefault() ? ((Path) argument).toFile() : null;
        }
        return argument instanceof File ? (File) argument : null;
    }
}
