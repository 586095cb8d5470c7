package org.howdah.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.howdah.tests.guests.Student;
import org.howdah.tests.kit.Await;
import org.howdah.tests.kit.Command;
import org.howdah.tests.kit.Folders;
import org.howdah.tests.kit.Installation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole IDEs: two at once, and one that is killed again and again. */
@Tag("long")
class SessionsTest {
    private static final int KILLS = 6;

    @TempDir
    Path folder;

    private Installation eclipse;

    @BeforeEach
    void install() throws Exception {
        eclipse = Installation.of(Installation.Release.OLDEST, folder);
        eclipse.install(Installation.SITE_ZIP);
        Files.createDirectory(folder.resolve("tmp"));
    }

    @AfterEach
    void nothingIsLeft() {
        awaitNoProcess();
        assertEquals(List.of(), Folders.names(folder.resolve("tmp"), "howdah"));
    }

    @Test
    void twoIdesShareTheSandboxAndItOutlivesTheFirst() throws Exception {
        Command.Started first = open("first", "SLLS");
        Command.Started second = open("second", "SLLLSLLLLSS");
        Installation.requirePassed(first);
        boolean outlived = second.process().isAlive();
        Installation.requirePassed(second);
        assertTrue(outlived);
    }

    @Test
    void aKilledIdeLeavesNoProcessAndLosesNoFile() throws Exception {
        Installation.requirePassed(open("own", "LS"));
        Path project = folder.resolve("own/homework");
        Map<String, String> input = Folders.contents(project.resolve("input"));
        Random random = new Random(KILLS);
        for (int kill = 0; kill < KILLS; kill++) {
            boolean onSandbox = kill % 2 == 1;
            Command.Started workbench = open("own", onSandbox ? "LSSS" : "L".repeat(20));
            Await.until(
                    "its second run", () -> Files.readString(workbench.out()).contains(Student.STARTING + 1));
            Thread.sleep(random.nextInt(onSandbox ? 20_000 : 3000));
            workbench
                    .process()
                    .children()
                    .filter(child -> child.info().command().orElse("").endsWith("java"))
                    .forEach(ProcessHandle::destroyForcibly);
            Command.finish(workbench).exits(137);

            awaitNoProcess();
            assertEquals(input, Folders.contents(project.resolve("input")));
            assertTrue(Folders.names(project, "").stream()
                    .anyMatch(name -> Files.exists(project.resolve(name).resolve("_SUCCESS"))));
        }
        Installation.requirePassed(open("own", "LS"));
    }

    private Command.Started open(String workspace, String runs) throws IOException {
        return eclipse.open(
                workspace,
                List.of(Student.class),
                "-D" + Student.RUNS + "=" + runs,
                "-Djava.io.tmpdir=" + folder.resolve("tmp"));
    }

    /** Each of Howdah's JVMs, the Sandbox's containers too, names its agent, which names this folder. */
    private void awaitNoProcess() {
        Await.until(
                "the end of each process",
                Duration.ofSeconds(30),
                () -> ProcessHandle.allProcesses()
                        .noneMatch(each -> each.info().commandLine().orElse("").contains(folder.toString())));
    }
}
