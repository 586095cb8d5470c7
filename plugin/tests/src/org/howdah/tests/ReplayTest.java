package org.howdah.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.debug.core.model.IThread;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.library.HadoopVersion;
import org.howdah.tests.kit.Await;
import org.howdah.tests.kit.Debugger;
import org.howdah.tests.kit.Expect;
import org.howdah.tests.kit.Folders;
import org.howdah.tests.kit.JobList;
import org.howdah.tests.kit.OnSandbox;
import org.howdah.tests.kit.Running;
import org.howdah.tests.kit.Sample;
import org.howdah.tests.kit.Ui;
import org.howdah.tests.kit.UnitTests;
import org.howdah.tests.kit.WorkbenchCase;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From a failed task to the debugger, and to a test. */
class ReplayTest extends WorkbenchCase {
    private static final int LINES_OF_A_FILE = 625_000;

    @Test
    void oneBadLineInFiveMillionIsTwoClicksAway(@TempDir Path folder) throws Exception {
        OnSandbox.emptyHome();
        String good = "ann,25\n";
        for (int file = 0; file < 8; file++) {
            String text = file == 5
                    ? good.repeat(400_000) + "bob,1O\n" + good.repeat(LINES_OF_A_FILE - 400_001)
                    : good.repeat(LINES_OF_A_FILE);
            OnSandbox.put(Folders.write(folder.resolve("part" + file), text), "entries/day" + file + ".csv");
        }
        Sample sample = Sample.with("Ledger");
        Running failed =
                sample.start("Ledger", SandboxTarget.ID, "-Dmapreduce.map.maxattempts=1 mapreduce entries output");
        Expect.contains(failed.exits(1), "[> Debug attempt_");
        Object tree = OnSandbox.files().walk(OnSandbox.home(""));

        JobList.show("Runs from this workspace");
        Running replay = Running.startedBy(() -> JobList.menu("Job", "ledger", "Debug Failed Task"));
        IThread thread = Debugger.stop(replay);
        assertEquals("bob,1O", Debugger.text(Debugger.selected("map"), "line"));
        Expect.contains(
                replay.awaitConsole("Save as test"),
                "offset: " + 400_000 * good.length() + "\n",
                "/entries/day5.csv\n",
                "value:  bob,1O");
        Ui.screenshot("replay");
        thread.resume();
        replay.exits(1);
        assertEquals(tree, OnSandbox.files().walk(OnSandbox.home("")));
    }

    @Test
    @Tag("long")
    void theSavedTestWorksOnTheNewestHadoop() throws Exception {
        theSavedTestFailsUntilTheMapperIsMended("3.5.0");
    }

    @ParameterizedTest
    @ValueSource(strings = "2.6.0")
    void theSavedTestFailsUntilTheMapperIsMended(String version) throws Exception {
        Sample sample = Sample.create(version, Optional.empty()).add("Ledger");
        sample.write("input/a.csv", "ann;1\n\"苹\\u0041*/;x\nbob;2\n");
        sample.write("separator.txt", ";");
        Running failed = sample.start(
                "Ledger",
                Local.ID,
                "-files separator.txt#sep -Dseparator.file=sep -Dmy.password=tiger-lily mapreduce input output");
        failed.exits(1);
        // The failure moves to another line, and the mapper catches the same exception for each record.
        sample.edit("src/Ledger.java", "public class Ledger {", "\npublic class Ledger {");

        Running replay = Running.startedBy(() -> failed.click("[> Debug attempt_"));
        IThread thread = Debugger.stop(replay);
        Debugger.selected("map");
        Expect.contains(replay.awaitConsole("Save as test"), "runs once more", "offset: 6\n", "value:  \"苹\\u0041*/;x");
        thread.resume();
        replay.exits(1);
        saveAndMend(sample, replay, "EntriesRecordTest", "Long.parseLong(cells[1])", "cells[1].length()");
    }

    @Test
    void aReducersPartitionIsRebuiltOnTheUsersWord() throws Exception {
        Sample sample =
                Sample.create(HadoopVersion.DEFAULT.name(), Optional.empty()).add("Ledger");
        sample.write("input/a.csv", "ann,1\n".repeat(200_000) + "bob,2\n");
        sample.write("input/b.csv", "bob,two\ncy,3\n");
        Running failed = sample.start("Ledger", Local.ID, "mapred input output");
        failed.exits(1);

        Running replay =
                Running.startedBy(() -> failed.click("[> Debug attempt_")).answer("read 1 MB of input", "Rebuild");
        IThread thread = Debugger.stop(replay);
        assertEquals("bob", Debugger.text(Debugger.selected("reduce"), "account"));
        Expect.contains(replay.awaitConsole("Save as test"), "key:    bob", "value:  two");
        thread.resume();
        replay.exits(1);
        saveAndMend(
                sample,
                replay,
                "OldSumsRecordTest",
                "Long.parseLong(amounts.next().toString())",
                "amounts.next().getLength()");

        JobList.show("Runs from this workspace");
        Expect.contains(
                Running.startedBy(() -> JobList.menu("Job", "Ledger", "Debug Failed Task"))
                        .answer("of input", "Rebuild")
                        .exits(0),
                "does not fail here");
    }

    private static void saveAndMend(Sample sample, Running replay, String test, String fault, String cure)
            throws Exception {
        replay.click("[> Save as test");
        Await.idle();
        assertEquals(test + ".java", Ui.call(() -> Ui.page().getActiveEditor().getTitle()));
        Ui.screenshot("saved-test");
        Expect.lacks(Files.readString(sample.path("test/" + test + ".java")), "tiger-lily", "<hidden>");
        assertEquals(
                List.of(),
                sample.problems().stream()
                        .filter(problem -> !problem.contains("Ledger"))
                        .toList());
        Expect.contains(UnitTests.failures(sample).get(0), "NumberFormatException");
        sample.edit("src/Ledger.java", fault, cure).problems();
        assertEquals(1, UnitTests.pass(sample));
    }
}
