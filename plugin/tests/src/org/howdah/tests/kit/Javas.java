package org.howdah.tests.kit;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.eclipse.jdt.launching.IVMInstall;
import org.eclipse.jdt.launching.IVMInstallType;
import org.eclipse.jdt.launching.JavaRuntime;
import org.eclipse.jdt.launching.VMStandin;
import org.junit.jupiter.api.Assumptions;

/** The JDKs of this machine, as JREs of launches. */
public final class Javas {
    private Javas() {}

    /** Skips the test where /usr/lib/jvm has no such JDK. */
    public static ILaunchConfigurationWorkingCopy on(int version, ILaunchConfigurationWorkingCopy launch)
            throws IOException {
        IVMInstallType type = JavaRuntime.getVMInstallType("org.eclipse.jdt.internal.debug.ui.launcher.StandardVMType");
        IVMInstall jre = version == Runtime.version().feature()
                ? JavaRuntime.getDefaultVMInstall()
                : type.findVMInstall("java" + version);
        if (jre == null) {
            File home = find(version);
            VMStandin added = new VMStandin(type, "java" + version);
            added.setName("java" + version);
            added.setInstallLocation(home);
            jre = added.convertToRealVM();
        }
        launch.setAttribute(
                IJavaLaunchConfigurationConstants.ATTR_JRE_CONTAINER_PATH,
                JavaRuntime.newJREContainerPath(jre).toPortableString());
        return launch;
    }

    static File find(int version) throws IOException {
        for (File home : Objects.requireNonNullElse(new File("/usr/lib/jvm").listFiles(), new File[0])) {
            Path release = home.toPath().resolve("release");
            if (Files.exists(release) && Files.readString(release).contains("JAVA_VERSION=\"" + version)) {
                return home;
            }
        }
        return Assumptions.abort("No Java " + version + " in /usr/lib/jvm");
    }
}
