package org.howdah.core.run;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IType;
import org.howdah.core.Failures;
import org.howdah.core.Messages;
import org.howdah.core.checks.Checker;
import org.howdah.core.checks.Problem;
import org.howdah.core.checks.QuickFix;
import org.howdah.core.checks.SubmittedClasses;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.core.types.Nodes;

/** The fixes that a run's console offers for a problem. */
record Remedies(RunContext run) {
    /**
     * The link to the editor's first fix for the problem, in the files of these stack frames; empty where there is
     * none.
     */
    String inSource(Problem problem, List<String> frames, IProgressMonitor monitor) throws CoreException {
        for (ICompilationUnit unit : unitsOf(frames)) {
            Optional<QuickFix> fix = firstFix(problem, unit, monitor);
            if (fix.isPresent()) {
                // Worked out again at the click, since the file may have changed by then.
                return run.frontend()
                        .offer(new Fix(
                                fix.get().label(),
                                "",
                                later -> firstFix(problem, unit, SubMonitor.convert(later))
                                        .filter(now ->
                                                now.label().equals(fix.get().label()))
                                        .orElseThrow(() -> Failures.of("check.stale"))
                                        .apply(SubMonitor.convert(later))));
            }
        }
        return "";
    }

    /** The link that adds these properties to the launch. */
    String settings(String label, Map<String, String> settings) {
        String advice = Messages.text(
                "check.properties",
                settings.entrySet().stream().map(Object::toString).sorted().collect(Collectors.joining(", ")));
        return run.frontend()
                .offer(new Fix(
                        label,
                        advice,
                        monitor -> LaunchSettings.change(run.launch().getLaunchConfiguration(), copy -> {
                            Map<String, String> all = new TreeMap<>(
                                    copy.getAttribute(LaunchSettings.PROPERTIES, Map.<String, String>of()));
                            all.putAll(settings);
                            copy.setAttribute(LaunchSettings.PROPERTIES, all);
                        })));
    }

    /** The first of these frames that lies in the user's source. */
    Optional<String> usersFrame(List<String> frames) throws CoreException {
        for (String frame : frames) {
            if (!unitsOf(List.of(frame)).isEmpty()) {
                return Optional.of(frame);
            }
        }
        return Optional.empty();
    }

    private Set<ICompilationUnit> unitsOf(List<String> frames) throws CoreException {
        Set<ICompilationUnit> units = new LinkedHashSet<>();
        for (String frame : frames) {
            if (!frame.isEmpty()) {
                SubmittedClasses.ofFrame(run.project(), frame)
                        .map(IType::getCompilationUnit)
                        .ifPresent(units::add);
            }
        }
        return units;
    }

    private static Optional<QuickFix> firstFix(Problem problem, ICompilationUnit unit, IProgressMonitor monitor) {
        return Checker.check(Nodes.parse(unit, monitor)).stream()
                .filter(mistake -> mistake.problem() == problem)
                .flatMap(mistake -> mistake.fixes().stream())
                .findFirst();
    }
}
