package org.howdah.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.apache.hadoop.fs.FileUtil;
import org.howdah.protocol.SandboxFolder;

/**
 * What the daemons and containers see of this machine, as links in a private temporary folder. A home folder may have a
 * space in its name, and neither the DataNode nor YARN's shell commands can take one.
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
        Files.createSymbolicLink(data().root, data.root);
        Files.createDirectories(data.siteFolder());
        // Old containers' logs go at each start, since the NodeManager forgets them.
        FileUtil.fullyDelete(containerLogs().toFile());
    }

    /** The data folder, by a path without spaces. */
    SandboxFolder data() {
        return new SandboxFolder(root.resolve("data"));
    }

    Path jars() {
        return root.resolve("lib");
    }

    Path agent() {
        return root.resolve("agent.jar");
    }

    Path containerLogs() {
        return data().logFolder().resolve("containers");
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
