package org.howdah.core.run;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.howdah.core.Messages;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.core.library.HadoopLibrary;
import org.howdah.core.project.JavaLevel;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.Place;

/** Explains what is particular to the program's project and launch, and offers the cure. */
final class Advice {
    private static final Pattern TOO_NEW = Pattern.compile(
            "class file version (\\d\\d)\\.\\d+\\).*?up to (\\d\\d)\\.|Unsupported major\\.minor version (\\d\\d)\\.");
    private static final Pattern LINKAGE = Pattern.compile(
            "NoSuchMethod|NoSuchField|AbstractMethodError|IllegalAccessError|IncompatibleClassChange|VerifyError|Error: '?[\\w.$\\[\\] ]+\\(");

    private final RunContext run;
    private final ProgramFiles files;

    Advice(RunContext run, ProgramFiles files) {
        this.run = run;
        this.files = files;
    }

    List<String> beforeStart() {
        if (files.clashes().isEmpty()) {
            return List.of();
        }
        Fix fix = new Fix(
                Messages.text("clash.fix"),
                Messages.text("clash.flag"),
                monitor -> LaunchSettings.change(
                        run.launch().getLaunchConfiguration(),
                        copy -> copy.setAttribute(LaunchSettings.OWN_LIBRARIES, true)));
        return List.of(files.describeClashes() + run.frontend().offer(fix));
    }

    /** The Sandbox is the one cluster whose Java is known. */
    void beforeSubmission(JobPlan plan) throws CoreException {
        Place cluster = plan.cluster;
        int level = JavaLevel.of(run.project());
        if (cluster != null
                && cluster.onTarget
                && run.target() instanceof SandboxTarget
                && level > Runtime.version().feature()) {
            throw new CoreException(Status.error(tooNew(level, Runtime.version().feature())));
        }
    }

    List<String> afterFailure(String diagnostics) {
        Matcher versions = TOO_NEW.matcher(diagnostics);
        if (!versions.find()) {
            return LINKAGE.matcher(diagnostics).find() ? beforeStart() : List.of();
        }
        // Java 7 and older do not name their own version.
        return List.of(
                versions.group(3) == null
                        ? tooNew(
                                HadoopLibrary.javaOf(Integer.parseInt(versions.group(1))),
                                HadoopLibrary.javaOf(Integer.parseInt(versions.group(2))))
                        : Messages.text("java.ancient", HadoopLibrary.javaOf(Integer.parseInt(versions.group(3)))));
    }

    private String tooNew(int classes, int cluster) {
        if (JavaLevel.of(run.project()) <= cluster) {
            return Messages.text("java.libraryTooNew", classes, cluster);
        }
        Fix fix = new Fix(
                Messages.text("java.fix", cluster),
                Messages.text("java.byHand", cluster),
                monitor -> JavaLevel.set(run.project(), cluster));
        return Messages.text("java.tooNew", classes, cluster) + run.frontend().offer(fix);
    }
}
