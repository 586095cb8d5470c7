package org.howdah.core.run;

import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.jdt.core.IJavaProject;
import org.howdah.core.Howdah;
import org.howdah.core.JsonFile;
import org.howdah.core.cluster.Target;
import org.howdah.core.files.Location;
import org.howdah.core.jar.ClassSurvey;
import org.howdah.core.jobs.JobPlaces;
import org.howdah.protocol.Place;

/**
 * What the rules know of a run.
 *
 * @param launchKey the same for each run of one launch on one target
 * @param workingFolder the program's working directory
 */
public record RunContext(
        String launchKey,
        Target target,
        Path workingFolder,
        Frontend frontend,
        ILaunch launch,
        IJavaProject project,
        ClassSurvey classes) {
    /** Returns only where the user agrees. */
    void require(Question.Kind kind, String problem, IProgressMonitor monitor) throws CoreException {
        Question question = new Question(kind, problem);
        if (!frontend.ask(question)) {
            throw new CoreException(Status.error(frontend.refusal(question)));
        }
        // The run may have been terminated while the question was open.
        if (monitor.isCanceled()) {
            throw new OperationCanceledException();
        }
    }

    String storedName(Place place, Location location) {
        return JobPlaces.storedName(target, place, location);
    }

    JsonFile<LaunchMemory> memory() {
        return new JsonFile<>(
                Howdah.home().resolve("launches").resolve(DigestUtils.sha256Hex(launchKey) + ".json"),
                LaunchMemory.class);
    }
}
