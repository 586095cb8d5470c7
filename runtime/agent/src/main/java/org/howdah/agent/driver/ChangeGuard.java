package org.howdah.agent.driver;

import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.AbstractFileSystem;
import org.apache.hadoop.fs.FileSystem;

/** Asks the IDE before the program's first change on each cluster's file system. */
public final class ChangeGuard {
    private static final Set<URI> ALLOWED = ConcurrentHashMap.newKeySet();

    private ChangeGuard() {}

    public static void beforeChange(Object fileSystem, Object[] arguments) {
        boolean classic = fileSystem instanceof FileSystem;
        URI uri = classic ? ((FileSystem) fileSystem).getUri() : ((AbstractFileSystem) fileSystem).getUri();
        if (!ALLOWED.contains(uri)) {
            Configuration conf = classic ? ((FileSystem) fileSystem).getConf() : new Configuration();
            Ide.require(Ide.host()
                    .changing(new TargetPlaces(RunSettings.target())
                            .file(WrittenAddresses.map().resolve(uri), conf)));
            ALLOWED.add(uri);
        }
    }
}
