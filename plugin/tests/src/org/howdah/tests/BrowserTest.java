package org.howdah.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import org.howdah.tests.kit.Browser;
import org.howdah.tests.kit.OnSandbox;
import org.howdah.tests.kit.Sample;
import org.howdah.tests.kit.Ui;
import org.howdah.tests.kit.WorkbenchCase;
import org.junit.jupiter.api.Test;

/** Reading files that are not small, plain results. */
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

    private static void refresh() {
        Browser.select("Local");
        Ui.command("org.eclipse.ui.file.refresh");
        Ui.run(() -> {});
    }
}
