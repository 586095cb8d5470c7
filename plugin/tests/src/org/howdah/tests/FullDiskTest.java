package org.howdah.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import org.howdah.tests.kit.Command;
import org.howdah.tests.kit.Expect;
import org.howdah.tests.kit.Folders;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A small file system, in a mount namespace of its own, that really fills up. */
@Tag("long")
class FullDiskTest {
    private static final String SCRIPT = """
            mkdir small && mount -t tmpfs -o size=300k none small || exit 9
            run() { "$0" run "$1" example.WordCount -- input output; }
            "$0" new small/job --example word-count && "$0" new roomy --example word-count && run small/job
            cat /dev/zero >small/rest
            echo STEP >&2; run small/job
            echo STEP >&2; "$0" new small/other
            echo STEP >&2; JAVA_TOOL_OPTIONS="-Djava.io.tmpdir=$PWD/small" run roomy
            cat small/job/.output.*/part-r-00000
            """;

    @Test
    void eachStepNamesItAndTheLastResultStays(@TempDir Path folder) throws Exception {
        Command steps = Command.run(
                folder,
                List.of(
                        "unshare",
                        "--map-root-user",
                        "--mount",
                        "bash",
                        "-c",
                        SCRIPT,
                        Folders.ROOT.resolve("howdah").toString()));
        assumeTrue(steps.status() != 9 && !steps.err().startsWith("unshare"));

        String[] said = steps.err().split("STEP");
        Expect.contains(said[1], "No space left on device", "Free some space");
        Expect.contains(said[2], "No space left on device", "free space");
        Expect.contains(said[3], "No space left on device", "Free some space");
        assertEquals(Expect.WORD_COUNT.get("part-r-00000"), steps.out());
    }
}
