package org.howdah.core.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.howdah.core.Failures;
import org.howdah.core.launch.Launchable;
import org.howdah.core.launch.SourceFolder;

/** The classes that a wizard can offer. Bindings resolve lazily, so their users hold this object's lock. */
public final class ProjectTypes {
    private static final List<String> PACKAGES =
            List.of("org.apache.hadoop.io", "java.lang", "java.math", "java.time", "java.sql");
    private static final List<String> HADOOP_WRITABLES = List.of(
            "Text",
            "LongWritable",
            "IntWritable",
            "DoubleWritable",
            "FloatWritable",
            "BooleanWritable",
            "BytesWritable",
            "NullWritable",
            "VLongWritable",
            "VIntWritable");

    private final IJavaProject project;
    private final Map<String, ITypeBinding> own = new TreeMap<>();
    private final Map<String, ITypeBinding> others = new HashMap<>();
    private final Set<String> drivers = new TreeSet<>();

    /** Reads the sources and not JDT's index, which is still being built in a new project's first minute. */
    public ProjectTypes(IJavaProject project, IProgressMonitor monitor) throws CoreException {
        this.project = project;
        List<IType> types = new ArrayList<>();
        for (ICompilationUnit unit : SourceFolder.unitsOf(project, monitor)) {
            for (IType type : unit.getAllTypes()) {
                if (type.getSuperclassName() != null || type.getSuperInterfaceNames().length > 0 || type.isEnum()) {
                    types.add(type);
                }
                if (Launchable.hasMain(type)) {
                    drivers.add(type.getFullyQualifiedName('.'));
                }
            }
        }
        bind(types, monitor).forEach(binding -> own.put(Bindings.name(binding), binding));
    }

    public IJavaProject project() {
        return project;
    }

    /** The API that the project's classes use; the newer one where they use both or none. */
    public Api api() {
        Set<Api> used = own.values().stream()
                .flatMap(type -> Part.of(type).stream())
                .map(Part::api)
                .collect(Collectors.toSet());
        return used.equals(Set.of(Api.MAPRED)) ? Api.MAPRED : Api.MAPREDUCE;
    }

    /** The classes with a main method. */
    public List<String> drivers() {
        return List.copyOf(drivers);
    }

    public List<String> writables() {
        return Stream.concat(
                        HADOOP_WRITABLES.stream(),
                        names(type -> Bindings.is(type, Bindings.WRITABLE) && Bindings.isInstantiable(type)))
                .toList();
    }

    public List<String> enums() {
        return names(ITypeBinding::isEnum).toList();
    }

    /** The project's own classes that can take a role. */
    public List<String> parts(Role role, Api api) {
        return names(type -> Bindings.isInstantiable(type)
                        && Part.of(type, role).filter(part -> part.api() == api).isPresent())
                .toList();
    }

    /** A type as a user names it. A simple name means Hadoop's class or the project's, never another library's Text. */
    public ITypeBinding find(String typed, Api api) throws CoreException {
        String name = typed.strip();
        if (name.endsWith("[]")) {
            return find(name.substring(0, name.length() - 2), api).createArrayType(1);
        }
        if (!name.matches("\\p{javaJavaIdentifierStart}[\\p{javaJavaIdentifierPart}.]*")) {
            throw Failures.of(name.isEmpty() ? "type.missing" : "type.unknown", name);
        }
        List<String> mine = own.keySet().stream()
                .filter(full -> full.equals(name) || full.endsWith("." + name))
                .toList();
        if (!mine.isEmpty() && !HADOOP_WRITABLES.contains(name)) {
            if (mine.size() > 1 && !mine.contains(name)) {
                throw Failures.of("type.ambiguous", name, String.join(", ", mine));
            }
            return own.get(mine.contains(name) ? name : mine.get(0));
        }
        List<String> candidates = new ArrayList<>(api.candidates(name));
        PACKAGES.forEach(each -> candidates.add(each + "." + name));
        candidates.add(name);
        for (String candidate : candidates) {
            IType type = project.findType(candidate);
            if (type != null && !others.containsKey(candidate)) {
                bind(List.of(type), new NullProgressMonitor()).forEach(binding -> others.put(candidate, binding));
            }
            if (others.containsKey(candidate)) {
                return others.get(candidate);
            }
        }
        throw Failures.of("type.unknown", name);
    }

    /** A class that can take the role in a job of this API. */
    public Part part(String typed, Role role, Api api) throws CoreException {
        ITypeBinding type = find(typed, api);
        Part part = Part.of(type, role)
                .filter(found -> found.api() == api)
                .orElseThrow(() -> Failures.of("type.notPart", type.getName(), role, api));
        if (!Bindings.isInstantiable(type)) {
            throw Failures.of("type.notInstantiable", type.getName());
        }
        if (part.arguments().isEmpty()) {
            throw Failures.of("type.raw", type.getName(), role);
        }
        return part;
    }

    /** The key and value that a class gives, as {@link #find} takes them; none where it does not say. */
    public List<String> outputOf(String typed, Api api) throws CoreException {
        List<ITypeBinding> output = Part.of(find(typed, api)).map(Part::output).orElse(List.of());
        return output.stream().anyMatch(ITypeBinding::isTypeVariable)
                ? List.of()
                : output.stream()
                        .map(type -> Bindings.name(type)
                                .replaceFirst("^(org\\.apache\\.hadoop\\.io|java\\.lang)\\.(?=\\p{Upper})", ""))
                        .toList();
    }

    private Stream<String> names(Predicate<ITypeBinding> wanted) {
        return own.values().stream().filter(wanted).map(Bindings::name);
    }

    private List<ITypeBinding> bind(List<IType> types, IProgressMonitor monitor) {
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setProject(project);
        parser.setIgnoreMethodBodies(true);
        return Stream.of(parser.createBindings(types.toArray(IJavaElement[]::new), monitor))
                .filter(ITypeBinding.class::isInstance)
                .map(ITypeBinding.class::cast)
                .toList();
    }
}
