package org.howdah.tests.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.JavaCore;

/** A large library. */
public final class Bulk {
    private Bulk() {}

    /** Adds lib/bulk.jar, with the method bulk.Bulk.same and so many megabytes that do not compress. */
    public static void addLibrary(Sample sample, int megabytes) throws CoreException, IOException {
        Path classes = Files.createTempDirectory(Folders.TARGET, "bulk");
        Path source = Folders.write(
                classes.resolve("Bulk.java"),
                "package bulk; public class Bulk { public static String same(String text) { return text; } }");
        assertEquals(
                0,
                java.util.spi.ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, "--release", "8", "-d", classes.toString(), source.toString()));
        byte[] noise = new byte[megabytes << 20];
        new Random(megabytes).nextBytes(noise);
        Files.write(classes.resolve("noise.bin"), noise);
        Path jar =
                Stock.pack(classes, Files.createDirectories(sample.path("lib")).resolve("bulk.jar"));
        sample.addToBuildPath(JavaCore.newLibraryEntry(IPath.fromPath(jar), null, null));
    }
}
