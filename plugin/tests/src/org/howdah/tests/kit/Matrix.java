package org.howdah.tests.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** The rows that scripts/matrix and scripts/windows print. */
public final class Matrix {
    private Matrix() {}

    public static void passed(String row) throws IOException {
        Files.writeString(
                Folders.TARGET.resolve("matrix.txt"),
                "Hadoop " + row + ": passed\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }
}
