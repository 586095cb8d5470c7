package org.howdah.tests.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.jdt.junit.JUnitCore;
import org.eclipse.jdt.junit.TestRunListener;
import org.eclipse.jdt.junit.model.ITestCaseElement;
import org.eclipse.jdt.junit.model.ITestRunSession;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;

/** Run As, JUnit Test. */
public final class UnitTests {
    private UnitTests() {}

    /** Returns the number of a project's tests, all of which must pass. */
    public static int pass(Sample sample) throws CoreException {
        List<String> traces = run(sample);
        traces.forEach(trace -> assertEquals("", trace));
        return traces.size();
    }

    /** The traces of those that fail. */
    public static List<String> failures(Sample sample) throws CoreException {
        return run(sample).stream().filter(trace -> !trace.isEmpty()).toList();
    }

    private static List<String> run(Sample sample) throws CoreException {
        List<ITestCaseElement> cases = new CopyOnWriteArrayList<>();
        CompletableFuture<ITestRunSession> ended = new CompletableFuture<>();
        TestRunListener listener = new TestRunListener() {
            @Override
            public void testCaseFinished(ITestCaseElement test) {
                cases.add(test);
            }

            @Override
            public void sessionFinished(ITestRunSession session) {
                ended.complete(session);
            }
        };
        JUnitCore.addTestRunListener(listener);
        try {
            ILaunchConfigurationWorkingCopy launch = DebugPlugin.getDefault()
                    .getLaunchManager()
                    .getLaunchConfigurationType("org.eclipse.jdt.junit.launchconfig")
                    .newInstance(null, Sample.freshName());
            launch.setAttribute(
                    IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME,
                    sample.project().getElementName());
            launch.setAttribute(
                    "org.eclipse.jdt.junit.CONTAINER", sample.project().getHandleIdentifier());
            launch.setAttribute("org.eclipse.jdt.junit.TEST_KIND", "org.eclipse.jdt.junit.loader.junit5");
            Running run = Running.start(launch.doSave().getWorkingCopy());
            String console = run.exits(0);
            Expect.contains(run.process().getAttribute(IProcess.ATTR_CMDLINE), "howdah-agent.jar=test");
            Await.until("the results of " + console, Duration.ofSeconds(10), ended::isDone);
            return cases.stream()
                    .map(test -> test.getFailureTrace() == null
                            ? ""
                            : test.getFailureTrace().getTrace() + console)
                    .toList();
        } finally {
            JUnitCore.removeTestRunListener(listener);
        }
    }
}
