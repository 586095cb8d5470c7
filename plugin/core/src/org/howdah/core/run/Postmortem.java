package org.howdah.core.run;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.howdah.core.Messages;
import org.howdah.core.checks.Diagnosis;
import org.howdah.core.checks.Problem;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.protocol.JobPlan;
import org.howdah.protocol.Slot;
import org.howdah.protocol.Waiting;

/** The lines with which the console ends after a failure: the cause, the user's own line, and the cure. */
final class Postmortem {
    private static final String OPENS = "--add-opens=%s=ALL-UNNAMED";

    private final RunContext run;
    private final Remedies remedies;

    Postmortem(RunContext run) {
        this.run = run;
        remedies = new Remedies(run);
    }

    /** The plan is an empty one where the program itself failed. */
    List<String> explain(String failure, JobPlan plan, IProgressMonitor monitor) throws CoreException {
        Diagnosis diagnosis = Diagnosis.of(failure);
        if (diagnosis.cause().isEmpty()) {
            return List.of();
        }
        List<String> frames = Stream.concat(diagnosis.frames().stream(), Stream.of(plan.wiring.submitter))
                .toList();
        Optional<String> frame = remedies.usersFrame(frames);
        String lines = Messages.text("check.cause", diagnosis.cause())
                + frame.map(own -> "\n\tat " + own).orElse("");
        if (diagnosis.problem().isPresent()) {
            boolean jdbc = failure.matches(
                            "(?s).*\\bat (com\\.mysql|org\\.mariadb|org\\.postgresql|oracle\\.jdbc)\\..*")
                    || (plan.wiring.classes.getOrDefault(Slot.INPUT_FORMAT, "").endsWith(".DBInputFormat")
                            && !failure.contains("_r_0"));
            Problem problem = diagnosis.problem().get() == Problem.HEAP && jdbc
                    ? Problem.JDBC_HEAP
                    : diagnosis.problem().get();
            String fix = problem.isFoundInAdvance()
                    ? remedies.inSource(
                            problem,
                            Stream.concat(
                                            Stream.of(frame.orElse(""), plan.wiring.submitter),
                                            plan.wiring.classes.values().stream())
                                    .toList(),
                            monitor)
                    : inLaunch(problem, failure, plan);
            lines += problem.inConsole() + fix;
        }
        return List.of(lines);
    }

    static String waiting(Waiting facts) {
        Problem problem = Problem.WAITING;
        String found;
        if (facts.masterStarted) {
            found = problem.text("silent");
        } else if (facts.largestNode == 0) {
            found = facts.illness.isEmpty() ? problem.text("noNode") : problem.text("ill", facts.illness);
        } else if (facts.mostFree < facts.megabytes) {
            found = problem.text(
                    facts.largestNode < facts.megabytes ? "small" : "busy",
                    facts.megabytes,
                    facts.largestNode,
                    facts.mostFree);
        } else {
            found = problem.text("queue", facts.queue);
        }
        return found + problem.inConsole();
    }

    private String inLaunch(Problem problem, String failure, JobPlan plan) {
        Map<String, String> settings = plan.configuration;
        if (plan.cluster == null) {
            return problem == Problem.CLOSED_MODULE
                    ? closedModule(failure)
                            .map(option -> localOption(problem.text("fix"), option))
                            .orElse("")
                    : "";
        }
        String key = failure.contains("AM Container")
                ? Memory.MASTER
                : "mapreduce." + (failure.contains("_r_0") ? "reduce" : "map") + ".memory.mb";
        int twice = Math.max(2 * Memory.megabytes(key, settings), Memory.megabytes("", Map.of()));
        return switch (problem) {
            case CONTAINER_MEMORY, HEAP ->
                remedies.settings(Problem.CONTAINER_MEMORY.text("fix", twice), Memory.container(key, twice, settings));
            case MASTER_CLASS_PATH ->
                remedies.settings(
                        problem.text("fix"),
                        Map.of(
                                "mapreduce.application.classpath",
                                settings.getOrDefault("mapreduce.application.classpath", "")
                                                .replaceFirst("(?<=.)$", ",")
                                        + "$HADOOP_COMMON_HOME/share/hadoop/mapreduce/*,$HADOOP_COMMON_HOME/share/hadoop/mapreduce/lib/*"));
            case CLOSED_MODULE ->
                closedModule(failure)
                        .map(option -> remedies.settings(
                                problem.text("fix"),
                                Stream.of(
                                                "yarn.app.mapreduce.am.command-opts",
                                                "mapreduce.map.java.opts",
                                                "mapreduce.reduce.java.opts")
                                        .collect(Collectors.toMap(
                                                each -> each,
                                                each -> (settings.getOrDefault(each, "") + " " + option).strip()))))
                        .orElse("");
            default -> "";
        };
    }

    private static Optional<String> closedModule(String failure) {
        return Pattern.compile("module ([\\w.]+) does not \"opens ([\\w.]+)\"")
                .matcher(failure)
                .results()
                .findFirst()
                .map(found -> OPENS.formatted(found.group(1) + "/" + found.group(2)));
    }

    private String localOption(String label, String option) {
        return run.frontend()
                .offer(new Fix(
                        label,
                        Messages.text("check.properties", "JAVA_TOOL_OPTIONS=" + option),
                        monitor -> LaunchSettings.change(
                                run.launch().getLaunchConfiguration(),
                                copy -> copy.setAttribute(
                                        IJavaLaunchConfigurationConstants.ATTR_VM_ARGUMENTS,
                                        (copy.getAttribute(IJavaLaunchConfigurationConstants.ATTR_VM_ARGUMENTS, "")
                                                        + " " + option)
                                                .strip()))));
    }
}
