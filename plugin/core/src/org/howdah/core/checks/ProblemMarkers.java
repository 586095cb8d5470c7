package org.howdah.core.checks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaModelMarker;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.compiler.IProblem;
import org.howdah.core.Howdah;
import org.howdah.core.Messages;
import org.howdah.core.Tasks;

/** Marks the files of each build. That happens after the build, so neither a save nor a run waits for it. */
public final class ProblemMarkers {
    public static final String TYPE = Howdah.ID + ".problem";

    private static final long DELAY_MILLIS = 300;
    private static final Set<IFile> PENDING = ConcurrentHashMap.newKeySet();
    private static final Map<IFile, Set<IResource>> CONSULTED = new ConcurrentHashMap<>();
    private static final Job JOB = Tasks.job(Messages.text("check.job"), ProblemMarkers::markPending);
    private static volatile boolean off;

    static {
        JOB.setPriority(Job.DECORATE);
        JOB.setSystem(true);
    }

    private ProblemMarkers() {}

    /** For the command line, where nobody would see them. */
    public static void turnOff() {
        off = true;
    }

    static void update(Collection<IFile> files) {
        if (!off) {
            PENDING.addAll(files);
            CONSULTED.forEach((file, others) -> {
                if (!Collections.disjoint(others, files)) {
                    PENDING.add(file);
                }
            });
            JOB.schedule(DELAY_MILLIS);
        }
    }

    private static void markPending(@Nullable IProgressMonitor monitor) throws CoreException {
        Tasks.join(ResourcesPlugin.FAMILY_AUTO_BUILD, SubMonitor.convert(monitor));
        Map<IJavaProject, List<ICompilationUnit>> byProject = new HashMap<>();
        for (IFile file : List.copyOf(PENDING)) {
            PENDING.remove(file);
            if (JavaCore.create(file) instanceof ICompilationUnit unit) {
                byProject
                        .computeIfAbsent(unit.getJavaProject(), project -> new ArrayList<>())
                        .add(unit);
            }
        }
        for (Map.Entry<IJavaProject, List<ICompilationUnit>> each : byProject.entrySet()) {
            try {
                Checker.checkAll(each.getKey(), each.getValue(), ProblemMarkers::mark, SubMonitor.convert(monitor));
            } catch (CoreException | IllegalStateException e) {
                // The project may be closed or deleted meanwhile.
                if (each.getValue().stream().allMatch(ICompilationUnit::exists)) {
                    throw e;
                }
            }
        }
    }

    private static void mark(ICompilationUnit unit, List<Mistake> mistakes, Set<IResource> consulted) {
        IFile file = (IFile) unit.getResource();
        CONSULTED.compute(file, (same, old) -> consulted.isEmpty() ? null : consulted);
        try {
            file.deleteMarkers(TYPE, false, IResource.DEPTH_ZERO);
            for (Mistake mistake : mistakes) {
                file.createMarker(
                        TYPE,
                        Map.of(
                                IMarker.MESSAGE, mistake.message(),
                                IMarker.SEVERITY,
                                        mistake.severity() == Severity.ERROR
                                                ? IMarker.SEVERITY_ERROR
                                                : IMarker.SEVERITY_WARNING,
                                IMarker.CHAR_START, mistake.start(),
                                IMarker.CHAR_END, mistake.end(),
                                IMarker.LINE_NUMBER, mistake.line(),
                                IJavaModelMarker.ID, IProblem.ExternalProblemFixable,
                                IJavaModelMarker.ARGUMENTS, "0:"));
            }
        } catch (CoreException deleted) {
            CONSULTED.remove(file);
        }
    }
}
