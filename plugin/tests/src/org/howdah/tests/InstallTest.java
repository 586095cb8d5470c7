package org.howdah.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.howdah.tests.guests.PlainGuide;
import org.howdah.tests.guests.Unused;
import org.howdah.tests.kit.Command;
import org.howdah.tests.kit.Expect;
import org.howdah.tests.kit.Folders;
import org.howdah.tests.kit.Installation;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The two ways to get Howdah, outside the checkout. */
@Tag("long")
class InstallTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void theUpdateSiteInstallsRunsTheMainJobAndUninstalls(Installation.Release release) throws Exception {
        Installation eclipse = Installation.of(release, folder);
        String plain = eclipse.bundles();
        Expect.lacks(plain, "howdah");

        eclipse.install(Installation.SITE_FOLDER);
        String installed = eclipse.bundles();
        Expect.contains(installed, "org.howdah.core,", "org.howdah.ui,");
        eclipse.uninstall();
        assertEquals(plain, eclipse.bundles());

        eclipse.install(Installation.SITE_ZIP);
        assertEquals(installed, eclipse.bundles());
        Installation.requirePassed(
                eclipse.open("workspace", List.of(Unused.class, MainJobTest.class, PlainGuide.class)));
        eclipse.uninstall();
        assertEquals(plain, eclipse.bundles());
    }

    @Test
    void theLauncherWorksFromAFreshCloneInAPathWithASpace() throws Exception {
        Path clone = folder.resolve("my clone");
        String tracked = Command.run(Folders.ROOT, List.of("git", "ls-files", "-z"))
                .exits(0)
                .out();
        for (String name : tracked.split("\0")) {
            Files.createDirectories(clone.resolve(name).getParent());
            Files.copy(Folders.ROOT.resolve(name), clone.resolve(name));
        }
        String howdah = clone.resolve("howdah").toString();

        Command.run(folder, List.of(howdah, "new", "my job", "--example", "words-by-letter"))
                .exits(0);
        Command.run(folder, List.of(howdah, "run", "my job", "example.WordsByLetter", "--", "input", "output"))
                .exits(0);
        assertEquals(Expect.WORDS_BY_LETTER, Folders.contents(folder.resolve("my job/output")));
    }
}
