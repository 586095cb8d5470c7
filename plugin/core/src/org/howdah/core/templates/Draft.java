package org.howdah.core.templates;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.IPackageFragment;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.dom.ImportDeclaration;
import org.howdah.core.Failures;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.core.project.HadoopSupport;
import org.howdah.core.project.JavaProjects;
import org.howdah.core.types.Api;

/** New classes for one package, with all that they need. Nothing changes until {@link #create}. */
public final class Draft {
    /** What the templates import from libraries. The last releases for Java 8 that bring no library of Hadoop's. */
    private static final Map<String, String> LIBRARIES = Map.of(
            "org.apache.commons.csv.CSVFormat", "org.apache.commons:commons-csv:1.10.0",
            "org.h2.Driver", "com.h2database:h2:2.2.224");

    private final IPackageFragment target;
    private final Api api;
    private final Templates templates;
    private final TestFolder testFolder;
    private final Map<String, Source> classes = new LinkedHashMap<>();
    private final Map<String, Source> tests = new LinkedHashMap<>();
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final Set<Library> libraries = new LinkedHashSet<>();
    private final List<ICoreRunnable> lastSteps = new ArrayList<>();
    private String warning = "";

    public Draft(IPackageFragment target, Api api) throws CoreException {
        this.target = target;
        this.api = api;
        HadoopSupport.requireVersion(project());
        templates = new Templates(project().getProject());
        testFolder = new TestFolder(target);
    }

    public IJavaProject project() {
        return target.getJavaProject();
    }

    public Api api() {
        return api;
    }

    public Templates templates() {
        return templates;
    }

    /** What the user should know before finishing; empty where there is nothing. */
    public String warning() {
        return warning;
    }

    void warn(String text) {
        warning = text;
    }

    public void add(String template, String name, Map<String, ?> values) throws CoreException {
        put(name, render(template, name, values), false);
    }

    void addTest(String template, String name, Map<String, ?> values) throws CoreException {
        Map<String, Object> all = new HashMap<>(values);
        all.put("junit4", testFolder.usesJunit4());
        put(name, render(template, name, all), true);
    }

    /** A template that is plain Java. */
    public void addAsItIs(Path file, boolean test) throws CoreException {
        put(String.valueOf(file.getFileName()).replaceFirst("\\.java$", ""), source(Templates.read(file), file), test);
    }

    /** Left out where the project has it. */
    public void addFile(String path, byte[] bytes) {
        files.put(path, bytes);
    }

    public void addLibrary(Library library) {
        libraries.add(library);
    }

    /** It lies in the project, so that it comes along to a teammate. */
    public void addLaunch(String driver, String arguments, LaunchSettings.Change settings) {
        lastSteps.add(monitor -> {
            ILaunchConfigurationWorkingCopy launch = LaunchSettings.create(
                    project(), target.isDefaultPackage() ? driver : target.getElementName() + "." + driver, arguments);
            settings.make(launch);
            launch.setContainer(project().getProject());
            launch.doSave();
        });
    }

    /** Returns the first class. Downloads come first, and a failure after them removes the new classes. */
    public ICompilationUnit create(IProgressMonitor monitor) throws CoreException {
        SubMonitor progress = SubMonitor.convert(monitor, libraries.size() + 1);
        Map<Library, List<Path>> jars = new LinkedHashMap<>();
        for (Library library : libraries) {
            jars.put(library, library.jars(progress.split(1)));
        }
        List<ICompilationUnit> made = new ArrayList<>();
        JavaCore.run(
                inWorkspace -> {
                    try {
                        write(jars, made);
                    } catch (CoreException | RuntimeException e) {
                        for (ICompilationUnit unit : made) {
                            unit.delete(true, null);
                        }
                        throw e;
                    }
                },
                progress.split(1));
        return made.get(0);
    }

    Source render(String template, String name, Map<String, ?> values) throws CoreException {
        String file = template + ".java.mustache";
        Path found = templates
                .find("classes/" + api + "/" + file, "classes/common/" + file)
                .orElseThrow(() -> Failures.of("bundle.broken", file));
        Map<String, Object> all = new HashMap<>(values);
        all.put("name", name);
        return source(Templates.render(found, all), found);
    }

    private Source source(String text, Path template) throws CoreException {
        // Job.getInstance came with 1.1, and the constructor was deprecated with 2.0.
        return new Source(
                HadoopSupport.requireVersion(project()).isClassic()
                        ? text.replace("Job.getInstance(", "new Job(")
                        : text,
                template);
    }

    private void put(String name, Source source, boolean test) throws CoreException {
        if (source.isTaken(name) || (classes.containsKey(name) && !test)) {
            throw Failures.of("class.nameTaken", name);
        }
        if (file(name, test).exists()
                || Optional.ofNullable(file(name, test).getResource().getLocation())
                        .filter(place -> place.toFile().exists())
                        .isPresent()) {
            throw Failures.of("class.exists", name);
        }
        (test ? tests : classes).put(name, source);
        for (ImportDeclaration each : source.imports()) {
            String type = each.getName().toString();
            if (LIBRARIES.containsKey(type) && project().findType(type) == null) {
                libraries.add(new Library(LIBRARIES.get(type)));
            }
        }
        for (String used : source.used()) {
            if (!classes.containsKey(used) && !tests.containsKey(used) && Character.isUpperCase(used.charAt(0))) {
                addSupport(used, test);
            }
        }
    }

    /** A class of the support folder joins each package that uses it, once. */
    private void addSupport(String name, boolean test) throws CoreException {
        Optional<Path> template = templates.find("support/" + name + ".java");
        if (template.isEmpty()) {
            return;
        }
        Source source = source(Templates.read(template.get()), template.get());
        IType present = file(name, test && !file(name, false).exists()).getType(name);
        if (!present.exists()) {
            put(name, source, test);
        } else if (!Stream.of(present.getMethods())
                .map(IMethod::getElementName)
                .toList()
                .containsAll(source.publicMethods())) {
            throw Failures.of("class.otherSupport", name);
        }
    }

    private ICompilationUnit file(String name, boolean test) {
        return (test ? testFolder.target() : target).getCompilationUnit(name + ".java");
    }

    private void write(Map<Library, List<Path>> jars, List<ICompilationUnit> made) throws CoreException {
        for (Map.Entry<Library, List<Path>> library : jars.entrySet()) {
            library.getKey().addTo(project(), library.getValue());
        }
        write(classes, target, made);
        if (!tests.isEmpty()) {
            testFolder.create();
            write(tests, testFolder.target(), made);
        }
        for (Map.Entry<String, byte[]> each : files.entrySet()) {
            IFile file = project().getProject().getFile(each.getKey());
            if (!file.exists()) {
                JavaProjects.createFolder(file.getParent());
                file.create(each.getValue(), IResource.NONE, null);
            }
        }
        for (ICoreRunnable step : lastSteps) {
            step.run(null);
        }
    }

    private static void write(Map<String, Source> sources, IPackageFragment folder, List<ICompilationUnit> made)
            throws CoreException {
        ((IPackageFragmentRoot) folder.getParent()).createPackageFragment(folder.getElementName(), false, null);
        for (Map.Entry<String, Source> source : sources.entrySet()) {
            String file = source.getKey() + ".java";
            made.add(folder.createCompilationUnit(
                    file, source.getValue().fit(folder.getCompilationUnit(file)), false, null));
        }
    }
}
