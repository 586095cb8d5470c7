package org.howdah.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.howdah.core.files.RemoteFiles;
import org.howdah.tests.kit.Browser;
import org.howdah.tests.kit.OnSandbox;
import org.howdah.tests.kit.Sample;
import org.howdah.tests.kit.Ui;
import org.howdah.tests.kit.WorkbenchCase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that are not small, plain results. */
class BrowserTest extends WorkbenchCase {
    @Test
    void aLargeFileOpensAsItsFirstWholeLinesAndSaysSo() throws Exception {
        Sample sample = Sample.wordCount();
        String line = "苹果\t123456789\n";
        sample.write("input/large.txt", line.repeat(400_000));
        OnSandbox.emptyHome();
        OnSandbox.put(sample.path("input/large.txt"), "a folder/100% [苹果]*#.txt");
        refresh();

        Browser.expand("Sandbox", "/user/", "a folder");
        assertEquals(line.repeat((4 << 20) / line.getBytes(UTF_8).length), Browser.open("100% [苹果]*#.txt"));
        assertEquals(
                "100% [苹果]*#.txt (first 4 MB)",
                Ui.call(() -> Ui.page().getActiveEditor().getTitle()));
    }

    @Test
    void aBinaryFileIsExplained() throws Exception {
        Sample sample = Sample.wordCount();
        sample.write("input/part.seq", "SEQ\6\0\0");
        refresh();

        Browser.expand("Local", sample.project().getElementName(), "input");
        Browser.doubleClick("Local", sample.project().getElementName(), "input", "part.seq");
        Ui.finish(Ui.dialog("is not plain text"), "OK");
        assertNull(Ui.call(() -> Ui.page().getActiveEditor()));
    }

    @Test
    void aCancelledUploadLeavesNothing(@TempDir Path folder) throws Exception {
        OnSandbox.emptyHome();
        Path file = Files.write(folder.resolve("file"), new byte[1 << 20]);
        Map<String, Path> files =
                IntStream.range(0, 200).boxed().collect(Collectors.toMap(String::valueOf, number -> file));
        IProgressMonitor cancelsMidway = new NullProgressMonitor() {
            private int started;

            @Override
            public void subTask(String name) {
                setCanceled(++started > 20);
            }
        };

        assertThrows(
                OperationCanceledException.class,
                () -> new RemoteFiles(OnSandbox.TARGET, "", cancelsMidway)
                        .uploadBeside(OnSandbox.home("input"), files));
        assertEquals(List.of(), OnSandbox.files().list(OnSandbox.home("")));
    }

    private static void refresh() {
        Browser.select("Local");
        Ui.command("org.eclipse.ui.file.refresh");
        Ui.run(() -> {});
    }
}
