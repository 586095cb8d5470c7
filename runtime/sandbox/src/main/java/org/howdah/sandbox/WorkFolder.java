package org.howdah.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.howdah.protocol.SandboxFolder;
import org.apache.hadoop.fs.FileUtil;

/**
 * What containers see of this machine, in a private temporary folder. YARN writes these paths into shell commands
 * without quotes, so they must not be under a home folder that may have a space in its name.
 */
final class WorkFolder {
    private final Path record;
    private final Path root;

    WorkFolder(SandboxFolder data, Path agent, String hadoopJars) throws IOException {
        record = data.root.resolve("work");
        delete();
        root = Files.createTempDirectory("howdah-sandbox");
        Files.createSymbolicLink(record, root);
        Files.createDirectory(jars());
        for (String jar : hadoopJars.split(File.pathSeparator)) {
            Path link = jars().resolve(Paths.get(jar).getFileName());
            if (!Files.exists(link)) {
                Files.createSymbolicLink(link, Paths.get(jar));
            }
        }
        Files.copy(agent, agent());
        Files.createSymbolicLink(ownerLock(), data.ownerLock());
        Files.createSymbolicLink(siteFolder(), Files.createDirectories(data.siteFolder()));
        // Old containers' logs go at each start, since the NodeManager forgets them.
        Path logs = data.logFolder().resolve("containers");
        FileUtil.fullyDelete(logs.toFile());
        Files.createSymbolicLink(containerLogs(), Files.createDirectories(logs));
    }

    Path jars() {
        return root.resolve("lib");
    }

    Path agent() {
        return root.resolve("agent.jar");
    }

    Path ownerLock() {
        return root.resolve("owner.lock");
    }

    Path siteFolder() {
        return root.resolve("conf");
    }

    Path containerLogs() {
        return root.resolve("logs");
    }

    Path temporary() {
        return root.resolve("tmp");
    }

    /** Also removes the folder of a Sandbox that was killed. Follows no link. */
    void delete() throws IOException {
        if (Files.isSymbolicLink(record)) {
            FileUtil.fullyDelete(Files.readSymbolicLink(record).toFile());
            Files.delete(record);
        }
    }
}
