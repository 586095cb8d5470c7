package org.howdah.tests.kit;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.JavaCore;

/** Other people's sources, from their jars. */
public final class RealCode {
    private RealCode() {}

    /** A project with the sources of GROUP:ARTIFACT:VERSION, from its jar of that classifier. */
    public static Sample project(String hadoop, String coordinates, String classifier, String... libraries)
            throws Exception {
        Sample sample = Sample.create(hadoop, Optional.empty());
        Command.run(
                        Folders.TARGET,
                        List.of(
                                System.getProperty("howdah.maven"),
                                "--batch-mode",
                                "--file",
                                Folders.ROOT.resolve("pom.xml").toString(),
                                "--non-recursive",
                                "-Dmaven.repo.local=" + Folders.MAVEN_REPOSITORY,
                                "dependency:unpack",
                                "-Dartifact=" + coordinates + ":jar:" + classifier,
                                "-Dmdep.unpack.includes=**/*.java",
                                "-Dmdep.overWriteReleases=true",
                                "-DoutputDirectory=" + sample.path("src")))
                .exits(0);
        sample.addToBuildPath(Sample.jarsOf(libraries).stream()
                .distinct()
                .map(jar -> JavaCore.newLibraryEntry(IPath.fromPath(jar), null, null))
                .toArray(IClasspathEntry[]::new));
        return sample;
    }
}
