package org.howdah.agent.desktop;

import java.util.Arrays;
import java.util.List;
import org.howdah.agent.patch.CallPatch;
import org.howdah.agent.patch.MethodPatch;
import org.howdah.agent.patch.Original;
import org.howdah.agent.patch.Patch;

/** What stops Hadoop on a desktop: a new Java, a missing native library, and Windows. */
public final class DesktopPatches {
    /** By this JVM's start, whatever a program sets later. */
    public static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    private static final String USER = "org.apache.hadoop.security.UserGroupInformation";
    private static final String SUBJECT = "javax.security.auth.Subject";
    private static final String DISK = "org.apache.hadoop.fs.RawLocalFileSystem";
    private static final String SHELL = "org.apache.hadoop.util.Shell";
    private static final String NATIVE = "org.apache.hadoop.io.nativeio.NativeIO";

    private DesktopPatches() {}

    public static void addForJava(List<Patch> patches) {
        if (CurrentSubject.isNeeded()) {
            patches.add(new CallPatch(USER, SUBJECT, "doAs", CurrentSubject.class));
            for (String type :
                    Arrays.asList(USER, "org.apache.hadoop.security.authentication.client.KerberosAuthenticator")) {
                patches.add(new CallPatch(type, SUBJECT, "getSubject", CurrentSubject.class));
            }
        }
    }

    public static void addForDisk(List<Patch> patches) {
        patches.add(MethodPatch.instead(DISK, "setPermission\\(.*", LocalPermissions.class, "set"));
        for (String status : Arrays.asList("$RawLocalFileStatus", "$DeprecatedRawLocalFileStatus")) {
            patches.add(MethodPatch.instead(DISK + status, "loadPermissionInfo\\(.*", LocalPermissions.class, "load"));
        }
        if (WINDOWS) {
            addForWindows(patches);
        }
    }

    private static void addForWindows(List<Patch> patches) {
        patches.add(MethodPatch.instead(SHELL, "getQualifiedBin\\(.*", WindowsHelper.class, "file"));
        patches.add(MethodPatch.instead(SHELL, "getQualifiedBinPath\\(.*", WindowsHelper.class, "path"));
        patches.add(MethodPatch.instead(SHELL, "runCommand\\(.*", WindowsHelper.class, "run"));
        patches.add(MethodPatch.instead("org.apache.hadoop.fs.FileUtil", "setPermission\\(.*", Original.class, "skip"));
        patches.add(MethodPatch.instead("org.apache.hadoop.fs.FileUtil", "symLink\\(.*", WindowsHelper.class, "link"));
        patches.add(new CallPatch(
                "org.apache.hadoop.util.NativeCodeLoader", "java.lang.System", "loadLibrary", WindowsLibrary.class));
        patches.add(MethodPatch.instead(NATIVE + "$Windows", "access\\(.*", WindowsLibrary.class, "access"));
        patches.add(MethodPatch.instead(NATIVE, "getShareDeleteFileDescriptor\\(.*", WindowsLibrary.class, "open"));
    }
}
