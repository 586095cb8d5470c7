package org.howdah.tests.kit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.howdah.core.cluster.Sandbox;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.files.Location;
import org.howdah.core.files.RemoteFiles;
import org.howdah.core.files.TargetFile;
import org.howdah.core.files.Upload;
import org.howdah.protocol.FileEntry;

/** The Sandbox, which the first test that needs it starts for all. */
public final class OnSandbox {
    public static final SandboxTarget TARGET = new SandboxTarget();

    private OnSandbox() {}

    public static RemoteFiles files() throws CoreException {
        Sandbox.start(new NullProgressMonitor());
        return new RemoteFiles(TARGET, "", new NullProgressMonitor());
    }

    public static Location home(String relative) throws CoreException {
        return files().home().resolve(relative);
    }

    public static Map<String, String> contents(String relative) throws CoreException {
        return Folders.contents(home(relative), TARGET);
    }

    public static void emptyHome() throws CoreException {
        for (FileEntry entry : files().list(home(""))) {
            files().delete(home(entry.name));
        }
    }

    public static void put(Path file, String relative) throws CoreException {
        files().rename(
                        Upload.beside(
                                new TargetFile(TARGET, home(relative)),
                                Map.of("", file),
                                "",
                                new NullProgressMonitor()),
                        home(relative));
    }

    /** A copy of the Sandbox's site files, as a user would have of a cluster's. */
    public static Path copySiteFiles(Path folder) throws CoreException, IOException {
        files();
        Folders.copy(Sandbox.folder().siteFolder(), folder);
        return folder;
    }

    /** YARN's own word on how a job ended: KILLED, say, or UNDEFINED while it runs. */
    public static String stateOf(String jobId) throws Exception {
        return Expect.find("Final-State : (\\w+)", yarn("-status", jobId));
    }

    public static String yarn(String option, String jobId) throws Exception {
        return Stock.run(
                        TARGET,
                        Folders.TARGET,
                        "org.apache.hadoop.yarn.client.cli.ApplicationCLI",
                        "application",
                        option,
                        jobId.replace("job", "application"))
                .exits(0)
                .out();
    }

    /** Waits until a job of the Sleeper program has a task running, and returns its id. */
    public static String awaitSleeper(Callable<String> console) throws CoreException {
        Location awake = home("sleeping");
        RemoteFiles files = files();
        Await.until("a task", () -> files.stat(awake).isPresent());
        return Expect.find(
                "Running job: (job_\\w+)",
                Await.until("the job's id", () -> console.call().contains("Running job") ? console.call() : null));
    }
}
