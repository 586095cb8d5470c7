package org.howdah.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.ui.texteditor.ITextEditor;
import org.howdah.core.cluster.Local;
import org.howdah.core.cluster.Sandbox;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.cluster.Target;
import org.howdah.core.cluster.Targets;
import org.howdah.core.library.HadoopVersion;
import org.howdah.tests.kit.Await;
import org.howdah.tests.kit.Browser;
import org.howdah.tests.kit.Command;
import org.howdah.tests.kit.Folders;
import org.howdah.tests.kit.OnSandbox;
import org.howdah.tests.kit.Running;
import org.howdah.tests.kit.Sample;
import org.howdah.tests.kit.Stock;
import org.howdah.tests.kit.Timings;
import org.howdah.tests.kit.Ui;
import org.howdah.tests.kit.WorkbenchCase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Times runs beside stock Hadoop. Not a test: scripts/bench runs it, and prints the file that it writes. */
class RunBenchmark extends WorkbenchCase {
    private static final String MAIN = "example.WordCount";

    @ParameterizedTest
    @CsvSource({"local-small,local,0,9", "cluster-small,sandbox,0,5", "local-medium,local,20,5"})
    void measure(String name, String targetId, int megabytes, int rounds, @TempDir Path stockFolder) throws Exception {
        Timings.assumeChosen(name);
        Sample sample = Sample.wordCount();
        Target target = Targets.find(targetId, HadoopVersion.DEFAULT);
        if (megabytes > 0) {
            writeWords(sample.path("input/words.txt"), megabytes);
        }
        if (target instanceof SandboxTarget) {
            OnSandbox.emptyHome();
            for (String file : Folders.names(sample.path("input"), "")) {
                OnSandbox.put(sample.path("input/" + file), "input/" + file);
            }
        }
        sample.launch(MAIN, targetId, "input output");
        Path jar = prepareStock(sample, stockFolder);

        List<Double> stock = new ArrayList<>();
        List<Double> howdah = new ArrayList<>();
        for (int round = 0; round <= rounds; round++) {
            awaitQuiet(target);
            long start = System.nanoTime();
            Stock.jar(target, stockFolder, jar, MAIN, "input", "stock" + round).exits(0);
            stock.add(Timings.secondsSince(start));
            awaitQuiet(target);
            howdah.add(editAndRun(sample));
            assertEquals(
                    target instanceof Local
                            ? Folders.contents(stockFolder.resolve("stock" + round))
                            : OnSandbox.contents("stock" + round),
                    target instanceof Local ? Folders.contents(sample.path("output")) : OnSandbox.contents("output"));
        }
        Timings.report(name, stock, howdah);
    }

    @Test
    void commandLine(@TempDir Path stockFolder) throws Exception {
        Timings.assumeChosen("command-small");
        Sample sample = Sample.wordCount();
        Path jar = prepareStock(sample, stockFolder);
        List<Double> stock = new ArrayList<>();
        List<Double> howdah = new ArrayList<>();
        for (int round = 0; round <= 5; round++) {
            long start = System.nanoTime();
            Stock.jar(new Local(HadoopVersion.DEFAULT), stockFolder, jar, MAIN, "input", "stock" + round)
                    .exits(0);
            stock.add(Timings.secondsSince(start));
            start = System.nanoTime();
            Command.run(
                            sample.path(""),
                            List.of(
                                    Folders.ROOT.resolve("howdah").toString(),
                                    "run",
                                    ".",
                                    MAIN,
                                    "--",
                                    "input",
                                    "output"))
                    .exits(0);
            howdah.add(Timings.secondsSince(start));
            assertEquals(
                    Folders.contents(stockFolder.resolve("stock" + round)), Folders.contents(sample.path("output")));
        }
        Timings.report("command-small", stock, howdah);
    }

    /** Gives stock Hadoop the same input and classes, and returns its jar. */
    private static Path prepareStock(Sample sample, Path folder) throws Exception {
        Folders.copy(sample.path("input"), folder.resolve("input"));
        sample.problems();
        // Neither side is timed against the indexing of a new project.
        sample.awaitIndex();
        return Stock.pack(sample.path("bin"), folder.resolve("job.jar"));
    }

    /** From Run, with an unsaved edit, until the browser shows the new result. */
    private static double editAndRun(Sample sample) throws Exception {
        Browser.select("Local");
        Ui.run(() -> {
            ITextEditor editor =
                    (ITextEditor) JavaUI.openInEditor(sample.project().findType("example.WordMapper"));
            editor.getDocumentProvider().getDocument(editor.getEditorInput()).replace(0, 0, "\n");
        });
        // Not polled, since that would take the processor from the job.
        CompletableFuture<Void> shown = Browser.nextSelection();
        long start = System.nanoTime();
        Ui.run(() -> Ui.page().saveAllEditors(false));
        Running run = Running.startedBy(() -> Ui.command("org.howdah.ui.run.run"));
        shown.get(5, TimeUnit.MINUTES);
        assertTrue(Browser.selectedFolder().contains("part-r-00000"));
        double seconds = Timings.secondsSince(start);
        run.exits(0);
        return seconds;
    }

    /** The last job's application master lingers for some seconds. */
    private static void awaitQuiet(Target target) {
        Await.idle();
        if (target instanceof SandboxTarget) {
            Await.until(
                    "an idle Sandbox",
                    () -> Sandbox.HADOOP_3
                            .process()
                            .orElseThrow()
                            .descendants()
                            .findAny()
                            .isEmpty());
        }
    }

    private static void writeWords(Path file, int megabytes) throws IOException {
        Random random = new Random(7);
        StringBuilder text = new StringBuilder();
        while (text.length() < megabytes << 20) {
            text.append(Integer.toString((int) Math.pow(200_000, random.nextDouble()) * 7919, 36))
                    .append(random.nextInt(10) == 0 ? '\n' : ' ');
        }
        Files.writeString(file, text);
    }
}
