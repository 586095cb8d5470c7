package org.howdah.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.howdah.tests.kit.Command;
import org.howdah.tests.kit.Expect;
import org.howdah.tests.kit.Folders;
import org.howdah.tests.kit.Stock;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The update site's zip in an Eclipse that has never seen Howdah, outside the checkout. */
@Tag("long")
class InstallTest {
    private static final Path IDE = Folders.ROOT.resolve("update-site/ide");
    private static final String FEATURE = "org.howdah.feature.feature.group";

    @TempDir
    Path folder;

    @Test
    void itInstallsRunsAJobAndUninstalls() throws Exception {
        String platform = Platform.getWS() + "." + Platform.getOS() + "." + Platform.getOSArch();
        String product = Files.readString(IDE.resolve("ide.product"));
        Stream<String> bundles = Pattern.compile("<plugin id=\"([^\"]+)\"(/| fragment)")
                .matcher(product)
                .results()
                .map(found -> found.group(1))
                .filter(id -> !id.startsWith("org.howdah") && (!id.contains(".swt.") || id.endsWith(platform)));
        Stream<String> startLevels = Pattern.compile("<plugin id=\"([^\"]+)\" autoStart")
                .matcher(product)
                .results()
                .map(found -> "tooling" + platform + found.group(1));
        // Howdah's own IDE serves as the repository of Eclipse's bundles.
        Path source =
                Path.of(launcherIn(IDE.resolve("target/products"))).getParent().getParent();
        direct(
                "-metadataRepository",
                source.resolve("p2/org.eclipse.equinox.p2.engine/profileRegistry/DefaultProfile.profile")
                        .toUri()
                        .toString(),
                "-artifactRepository",
                source.toUri().toString(),
                "-installIU",
                Stream.of(bundles, startLevels, Stream.of("tooling.osgi.bundle.default"))
                        .flatMap(ids -> ids)
                        .collect(Collectors.joining(",")));
        Path bundleList =
                folder.resolve("my eclipse/configuration/org.eclipse.equinox.simpleconfigurator/bundles.info");
        String plain = Files.readString(bundleList);
        Expect.lacks(plain, "howdah");

        direct(
                "-repository",
                "jar:"
                        + Folders.ROOT
                                .resolve("update-site/target/howdah-update-site.zip")
                                .toUri() + "!/",
                "-installIU",
                FEATURE);
        howdah("new", "job", "--example", "words-by-letter");
        howdah("run", "job", "example.WordsByLetter", "--", "input", "output");
        assertEquals(Expect.WORDS_BY_LETTER, Folders.contents(folder.resolve("job/output")));

        direct("-uninstallIU", FEATURE);
        assertEquals(plain, Files.readString(bundleList));
    }

    private void direct(String... arguments) throws Exception {
        List<String> words = new ArrayList<>(List.of(
                Stock.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-jar",
                launcherIn(IDE.resolve("target/products")),
                "-nosplash",
                "-data",
                folder.resolve("data").toString(),
                "-application",
                "org.eclipse.equinox.p2.director",
                "-destination",
                folder.resolve("my eclipse").toString(),
                "-profile",
                "plain",
                "-p2.os",
                Platform.getOS(),
                "-p2.ws",
                Platform.getWS(),
                "-p2.arch",
                Platform.getOSArch()));
        words.addAll(List.of(arguments));
        Command.run(folder, words).exits(0);
    }

    private void howdah(String... arguments) throws Exception {
        Path scratch = Folders.write(folder.resolve("scratch/arguments"), String.join("\0", arguments) + "\0")
                .getParent();
        Command.run(
                        folder,
                        List.of(
                                Stock.JAVA,
                                "-XX:TieredStopAtLevel=1",
                                "-Dhowdah.scratch=" + scratch,
                                "-jar",
                                launcherIn(folder.resolve("my eclipse")),
                                "-nosplash",
                                "-data",
                                scratch.resolve("workspace").toString(),
                                "-application",
                                "org.howdah.core.cli"))
                .exits(0);
    }

    private static String launcherIn(Path eclipse) throws IOException {
        try (Stream<Path> files = Files.walk(eclipse)) {
            return files.map(Path::toString)
                    .filter(name -> name.matches(".*org\\.eclipse\\.equinox\\.launcher_.*\\.jar"))
                    .findFirst()
                    .orElseThrow();
        }
    }
}
