package org.howdah.core.checks;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ProjectScope;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.jdt.core.JavaCore;
import org.howdah.core.Howdah;
import org.howdah.core.Preferences;
import org.howdah.core.launch.SourceFolder;

/** How a project treats a problem. */
public enum Severity {
    /** An error where the job is certain to fail or go wrong, and else a warning. */
    DEFAULT,
    ERROR,
    WARNING,
    IGNORE;

    public static Severity of(Problem problem, IProject project) {
        String stored = node(project).get(key(problem), "");
        return Stream.of(values())
                .filter(each -> each.toString().equalsIgnoreCase(stored.strip()))
                .findFirst()
                .orElse(DEFAULT);
    }

    /** Never the default. */
    public static Severity of(Problem problem, IProject project, boolean certain) {
        Severity chosen = of(problem, project);
        return chosen != DEFAULT ? chosen : certain ? ERROR : WARNING;
    }

    public static void store(Map<Problem, Severity> severities, IProject project) throws CoreException {
        IEclipsePreferences node = node(project);
        severities.forEach((problem, severity) -> {
            if (severity == DEFAULT) {
                node.remove(key(problem));
            } else {
                node.put(key(problem), severity.toString());
            }
        });
        Preferences.flush(node);
        ProblemMarkers.update(SourceFolder.unitsOf(JavaCore.create(project), new NullProgressMonitor()).stream()
                .map(unit -> (IFile) unit.getResource())
                .toList());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static String key(Problem problem) {
        return "severity." + problem.id();
    }

    private static IEclipsePreferences node(IProject project) {
        return new ProjectScope(project).getNode(Howdah.ID);
    }
}
