package org.howdah.sandbox;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.jar.JarFile;
import org.apache.hadoop.fs.FileUtil;
import org.howdah.protocol.SandboxFolder;

/**
 * What the daemons and containers see of this machine, as links in a private temporary folder. A home folder may have a
 * space in its name, and YARN's shell commands cannot take one. Without YARN it is a plain folder.
 */
final class WorkFolder {
    private final SandboxFolder data;
    private final Path record;
    private final Path root;

    WorkFolder(SandboxFolder data, Path agent, Path hadoopJars) throws IOException {
        this.data = data;
        record = data.root.resolve("work");
        delete();
        if (SandboxFolder.HAS_YARN) {
            root = Files.createTempDirectory("howdah-sandbox");
            link(agent, hadoopJars);
        } else {
            root = Files.createDirectory(record);
        }
        Files.createDirectories(data.siteFolder());
        // Old containers' logs go at each start, since the NodeManager forgets them.
        FileUtil.fullyDelete(containerLogs().toFile());
    }

    /** The data folder, by a path without spaces. */
    SandboxFolder data() {
        return SandboxFolder.HAS_YARN ? new SandboxFolder(root.resolve("data")) : data;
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
        } else {
            FileUtil.fullyDelete(record.toFile());
        }
    }

    private void link(Path agent, Path hadoopJars) throws IOException {
        Files.createSymbolicLink(record, root);
        Files.createDirectory(jars());
        try (JarFile list = new JarFile(hadoopJars.toFile())) {
            for (String uri : list.getManifest()
                    .getMainAttributes()
                    .getValue("Class-Path")
                    .split(" ")) {
                Path jar = Paths.get(URI.create(uri));
                Path link = jars().resolve(jar.getFileName());
                if (!Files.exists(link)) {
                    Files.createSymbolicLink(link, jar);
                }
            }
        }
        Files.copy(agent, agent());
        Files.createSymbolicLink(data().root, data.root);
    }
}
