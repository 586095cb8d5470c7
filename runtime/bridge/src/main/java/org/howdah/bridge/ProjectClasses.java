package org.howdah.bridge;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.howdah.protocol.BridgeHost;

/** Loads a class that Hadoop lacks from the project that has it, as it is now. */
@NonNullByDefault({})
final class ProjectClasses extends URLClassLoader {
    private final BridgeHost host;

    ProjectClasses(BridgeHost host) {
        super(new URL[0], getSystemClassLoader());
        this.host = host;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (findResource(name.replace('.', '/') + ".class") == null) {
            try {
                for (String entry : host.classPathOf(name).join()) {
                    addURL(new File(entry).toURI().toURL());
                }
            } catch (MalformedURLException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
        return super.findClass(name);
    }
}
