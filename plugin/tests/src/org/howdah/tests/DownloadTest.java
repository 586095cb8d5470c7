package org.howdah.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.wizard.ProgressMonitorPart;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.howdah.core.library.HadoopLibraries;
import org.howdah.core.library.HadoopVersion;
import org.howdah.core.library.LibrarySettings;
import org.howdah.tests.kit.Await;
import org.howdah.tests.kit.Folders;
import org.howdah.tests.kit.Sample;
import org.howdah.tests.kit.Ui;
import org.howdah.tests.kit.WorkbenchCase;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Getting Hadoop from a repository on loopback, which also serves as a proxy, into an empty local repository. */
class DownloadTest extends WorkbenchCase {
    private final List<URI> requests = new CopyOnWriteArrayList<>();
    private final CountDownLatch released = new CountDownLatch(1);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile int status = 200;
    private volatile boolean silent;
    private HttpServer server;
    private byte[] jar;

    @TempDir
    Path folder;

    @BeforeEach
    void startRepository() throws Exception {
        jar = Files.readAllBytes(HadoopLibraries.client(new HadoopVersion("2.6.0"), new NullProgressMonitor())
                .jars()
                .get(0));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
    }

    @AfterEach
    void stopRepository() {
        released.countDown();
        server.stop(0);
        threads.shutdown();
    }

    @Test
    void theMirrorOfThePreferencesIsUsed() throws Exception {
        Path settings = settings("");
        Ui.start(() -> PreferencesUtil.createPreferenceDialogOn(null, "org.howdah.ui.preferences", null, null)
                .open());
        Shell preferences = Ui.dialog("Maven &mirror");
        Ui.fill(preferences, "Maven mirror", url("typed").replace("//", "//me:secret@"));
        Ui.press(preferences, "Apply");
        Ui.finish(Ui.dialog("password in settings.xml"), "OK");
        Ui.fill(preferences, "Maven mirror", url("typed"));
        Ui.fill(preferences, "Maven settings", settings.toString());
        Ui.press(preferences, "Apply");
        Ui.screenshot("preferences");
        Ui.finish(preferences, "Apply and Close");

        assertTrue(HadoopLibraries.client(new HadoopVersion("2.6.0-typed"), new NullProgressMonitor())
                .jars()
                .get(0)
                .startsWith(folder));
        assertTrue(requests.stream().allMatch(request -> request.getPath().startsWith("/typed/")), requests::toString);
    }

    @Test
    void theMirrorAndProxyOfSettingsXmlAreUsed() throws Exception {
        String proxy = "<proxies><proxy><protocol>http</protocol><host>127.0.0.1</host><port>"
                + server.getAddress().getPort() + "</port></proxy></proxies>";
        new LibrarySettings("", settings(proxy).toString(), List.of()).save();

        HadoopLibraries.client(new HadoopVersion("2.6.0-proxied"), new NullProgressMonitor());

        // Only a proxy is sent the whole URL.
        assertFalse(requests.isEmpty());
        assertTrue(
                requests.stream().allMatch(request -> request.toString().startsWith(url("settings"))),
                requests::toString);
    }

    @ParameterizedTest
    @CsvSource({"404,Maven cannot find Hadoop 2.6.0-s404", "500,Cannot get Hadoop 2.6.0-s500"})
    void aFailedDownloadLeavesNoProjectAndCanBeTriedAgain(int failure, String message) throws Exception {
        status = failure;
        Shell wizard = finishWizard("2.6.0-s" + failure);
        Shell error = Ui.dialog(message);
        Ui.screenshot("download-failed");
        Ui.finish(error, "OK");
        assertNoProject();

        status = 200;
        Ui.finish(wizard, "Finish");
        assertTrue(Sample.named("downloaded").project().exists());
    }

    @Test
    void cancelWorksWhileTheServerIsSilent() throws Exception {
        silent = true;
        Shell wizard = finishWizard("2.6.0-silent");
        Await.until("a request", () -> !requests.isEmpty());
        Ui.dialog("Getting Hadoop 2.6.0-silent");
        Ui.screenshot("download");
        Ui.run(() -> Ui.all(
                        Ui.all(wizard, ProgressMonitorPart.class).findFirst().orElseThrow(), ToolBar.class)
                .findFirst()
                .orElseThrow()
                .getItem(0)
                .notifyListeners(SWT.Selection, new Event()));

        Await.until("the wizard to take input", () -> Ui.isEnabled(wizard, "Finish"));
        Ui.finish(wizard, "Cancel");
        assertNoProject();
    }

    private Shell finishWizard(String version) throws Exception {
        new LibrarySettings("", settings("").toString(), List.of()).save();
        Ui.command("org.eclipse.ui.newWizard", "newWizardId", "org.howdah.ui.newProject");
        Shell wizard = Ui.dialog("New Map/Reduce Project");
        Ui.fill(wizard, "Project name", "downloaded");
        Ui.fill(wizard, "Hadoop version", version);
        Ui.fill(wizard, "Example", "None");
        Ui.press(wizard, "Finish");
        return wizard;
    }

    private static void assertNoProject() {
        IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
        assertEquals(0, root.getProjects().length);
        assertFalse(root.getLocation().append("downloaded").toFile().exists());
    }

    private Path settings(String more) throws IOException {
        return Folders.write(
                folder.resolve("settings.xml"),
                "<settings><localRepository>" + folder.resolve("repository") + "</localRepository>"
                        + "<mirrors><mirror><id>own</id><mirrorOf>*</mirrorOf><url>" + url("settings")
                        + "</url></mirror></mirrors>" + more + "</settings>");
    }

    private String url(String name) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + name + "/";
    }

    /** Has each artifact that is asked for: a POM without dependencies, and a real jar. */
    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            requests.add(exchange.getRequestURI());
            if (silent) {
                released.await();
            }
            String path = exchange.getRequestURI().getPath();
            byte[] pom =
                    "<project><modelVersion>4.0.0</modelVersion><groupId>g</groupId><artifactId>a</artifactId><version>1</version></project>"
                            .getBytes(UTF_8);
            boolean has = status == 200 && (path.endsWith(".pom") || path.endsWith(".jar"));
            exchange.sendResponseHeaders(has || status != 200 ? status : 404, has ? 0 : -1);
            if (has) {
                exchange.getResponseBody().write(path.endsWith(".pom") ? pom : jar);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
