package org.howdah.core.cluster;

import java.nio.file.Path;
import java.util.Optional;
import org.howdah.core.Messages;
import org.howdah.core.library.HadoopVersion;

/** Hadoop's local runner and this machine's disk. */
public record Local(HadoopVersion version) implements Target {
    public static final String ID = "local";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String name() {
        return Messages.text("target.local");
    }

    @Override
    public Optional<Path> siteFolder() {
        return Optional.empty();
    }
}
