package org.howdah.protocol;

import java.io.File;
import java.nio.file.Path;

/**
 * The layout of the Sandbox's data folder. The Sandbox has no link, because several IDEs and commands may share it:
 * they find it, and keep it alive, through these files.
 */
public final class SandboxFolder {
    /** The exit status of a Sandbox that found another one in its folder. */
    public static final int EXIT_IN_USE = 3;

    /** YARN starts its containers on Windows through winutils.exe alone. */
    public static final boolean HAS_YARN = File.separatorChar == '/';

    public final Path root;

    public SandboxFolder(Path root) {
        this.root = root;
    }

    /** Locked by the Sandbox for as long as it lives. */
    public Path ownerLock() {
        return root.resolve("owner.lock");
    }

    /** Each user holds a shared lock on this. The Sandbox stops when the last one is gone. */
    public Path usersLock() {
        return root.resolve("users.lock");
    }

    /** Holds the process id while the Sandbox takes jobs. */
    public Path readyFile() {
        return root.resolve("ready.pid");
    }

    /** The *-site.xml files for clients, written at each start. */
    public Path siteFolder() {
        return root.resolve("conf");
    }

    public Path logFolder() {
        return root.resolve("logs");
    }
}
