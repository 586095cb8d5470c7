package org.howdah.core.checks;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragment;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.IBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.howdah.protocol.JobWiring;
import org.howdah.protocol.Slot;

/** Checks the classes that a job's final configuration names, as the editor checks a driver's. */
public final class SubmittedClasses {
    /**
     * A fault of the job.
     *
     * @param frame the program's stack frame that set the class
     */
    public record Flaw(Problem problem, boolean certain, String found, String frame) {}

    private SubmittedClasses() {}

    /**
     * A source file that was edited since the run began says nothing of the classes that run. The runnable is called
     * where all were checked, and none has a flaw.
     */
    public static List<Flaw> check(
            JobWiring wiring, IJavaProject project, long began, IProgressMonitor monitor, Runnable flawless)
            throws CoreException {
        Map<Slot, IType> types = new EnumMap<>(Slot.class);
        for (Map.Entry<Slot, String> each : wiring.classes.entrySet()) {
            Optional<IType> type = find(project, each.getValue());
            ICompilationUnit unit = type.map(IType::getCompilationUnit).orElse(null);
            if (unit == null || !(unit.hasUnsavedChanges() || unit.getResource().getLocalTimeStamp() > began)) {
                type.ifPresent(found -> types.put(each.getKey(), found));
            }
        }
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setProject(project);
        parser.setIgnoreMethodBodies(true);
        List<IType> distinct = types.values().stream().distinct().toList();
        IBinding[] bindings = parser.createBindings(distinct.toArray(IJavaElement[]::new), monitor);
        Map<Slot, ITypeBinding> classes = new EnumMap<>(Slot.class);
        types.forEach((slot, type) -> {
            if (bindings[distinct.indexOf(type)] instanceof ITypeBinding binding) {
                classes.put(slot, binding);
            }
        });
        Set<Slot> unknown = new HashSet<>(wiring.classes.keySet());
        unknown.removeAll(classes.keySet());
        List<Flaw> flaws = new JobFlow(classes, unknown, wiring.reducers)
                .faults().stream()
                        .filter(fault -> !wiring.customized || fault.problem() == Problem.NOT_INSTANTIABLE)
                        .map(fault -> new Flaw(
                                fault.problem(),
                                fault.certain(),
                                fault.found(),
                                wiring.frames.getOrDefault(fault.slot(), wiring.frames.getOrDefault(Slot.MAPPER, ""))))
                        .toList();
        if (flaws.isEmpty() && unknown.isEmpty()) {
            flawless.run();
        }
        return flaws;
    }

    /** The class of a stack frame or of a name; for an anonymous one, the class around it. */
    public static Optional<IType> ofFrame(IJavaProject project, String frame) throws CoreException {
        return find(project, frame.replaceFirst("\\.[^.]*\\(.*", "").replaceFirst("\\$\\d.*", ""));
    }

    /** JDT finds a class that is not its file's first only through its index, which may not be ready. */
    public static Optional<IType> find(IJavaProject project, String binaryName) throws CoreException {
        IType type = project.findType(binaryName.replace('$', '.'));
        for (IPackageFragmentRoot root :
                type == null ? project.getPackageFragmentRoots() : new IPackageFragmentRoot[0]) {
            IPackageFragment folder = root.getPackageFragment(Signature.getQualifier(binaryName));
            for (ICompilationUnit unit : root.getKind() == IPackageFragmentRoot.K_SOURCE && folder.exists()
                    ? folder.getCompilationUnits()
                    : new ICompilationUnit[0]) {
                for (IType each : unit.getAllTypes()) {
                    type = each.getFullyQualifiedName().equals(binaryName) ? each : type;
                }
            }
        }
        return Optional.ofNullable(type);
    }
}
