package org.howdah.tests;

import java.time.Duration;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IViewPart;
import org.howdah.tests.kit.Await;
import org.howdah.tests.kit.Browser;
import org.howdah.tests.kit.Ui;
import org.howdah.tests.kit.WorkbenchCase;
import org.junit.jupiter.api.Test;

/** F1, and the guide through a first job. */
class HelpTest extends WorkbenchCase {
    @Test
    void f1LeadsToTheGuide() {
        Shell help = Browser.pressF1();
        Ui.screenshot("help");
        Ui.finish(help, "Guide Me");
        IViewPart guide = Await.until(
                "the guide",
                Duration.ofSeconds(10),
                () -> Ui.call(() -> Ui.page().findView("org.eclipse.ui.cheatsheets.views.CheatSheetView")));
        Await.until(
                "its steps",
                Duration.ofSeconds(10),
                () -> Ui.call(() -> Ui.all(Ui.page().getWorkbenchWindow().getShell(), Label.class)
                        .anyMatch(label -> label.getText().contains("Your First MapReduce Job"))));
        Ui.screenshot("cheat-sheet");
        Ui.run(() -> Ui.page().hideView(guide));
    }
}
