package org.howdah.core.templates;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.howdah.core.Failures;
import org.howdah.core.types.Api;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.ProjectTypes;

/** Adds a job's classes to a draft. Types are named as a user types them. */
public record JobClasses(Draft draft, ProjectTypes types) {
    /** The types are the key and value that come in, and those that go out. */
    public void mapper(String name, List<String> typed) throws CoreException {
        List<ITypeBinding> found = withWritableOutput(typed);
        if (!Bindings.is(found.get(2), Bindings.COMPARABLE)) {
            draft.warn(notComparable(found.get(2)).getMessage());
        }
        draft.add("Mapper", name, Emitted.ofMapper(found));
    }

    public void reducer(String name, List<String> typed) throws CoreException {
        draft.add("Reducer", name, Emitted.ofReducer(withWritableOutput(typed)));
    }

    /** It gives the types that it takes. */
    public void combiner(String name, String key, String value) throws CoreException {
        Map<String, Object> values = Emitted.ofReducer(withWritableOutput(List.of(key, value, key, value)));
        values.put("combiner", true);
        draft.add("Reducer", name, values);
    }

    public void partitioner(String name, String key, String value) throws CoreException {
        if (!Bindings.overrides(find(key), "hashCode", 0) && !Bindings.is(find(key), Bindings.NULL)) {
            throw Failures.of("class.noHashCode", find(key).getName());
        }
        draft.add("Partitioner", name, inputs(key, value));
    }

    public void oneFileFormat(String name, String key, String value, String fileName) throws CoreException {
        Matcher parts = Pattern.compile("([\\p{L}\\p{N}][\\p{L}\\p{N} _-]*)((\\.\\w+)*)")
                .matcher(fileName);
        if (!parts.matches()) {
            throw Failures.of("class.badFileName");
        }
        Map<String, String> values = outputFormat(key, value, parts.group(2));
        values.put("baseName", parts.group(1));
        draft.add("OneFileOutputFormat", name, values);
    }

    public void categoryFormat(String name, String key, String value, String extension) throws CoreException {
        if (!extension.matches("\\.?\\w+(\\.\\w+)*|")) {
            throw Failures.of("class.badExtension");
        }
        Map<String, String> values = outputFormat(key, value, extension.replaceFirst("^(?=\\w)", "."));
        values.put("category", (Bindings.is(find(key), Bindings.NULL) ? "value" : "key") + ".toString()");
        draft.add("CategoryOutputFormat", name, values);
    }

    public void inputFormat(String name, String value) throws CoreException {
        ITypeBinding type = find(value);
        Emitted.requireNew(type);
        draft.add("InputFormat", name, Map.of("valueOut", Bindings.name(type), "parse", LineParsing.statements(type)));
    }

    public void programDriver(String name, List<String> drivers) throws CoreException {
        if (drivers.isEmpty()) {
            throw Failures.of("class.noDrivers");
        }
        List<Map<String, String>> entries = new ArrayList<>();
        for (String driver : drivers) {
            String simple = Signature.getSimpleName(driver);
            boolean shared = drivers.stream()
                            .filter(other -> Signature.getSimpleName(other).equalsIgnoreCase(simple))
                            .count()
                    > 1;
            entries.add(Map.of(
                    "type",
                    driver,
                    "simpleName",
                    simple,
                    "command",
                    shared ? driver : simple.toLowerCase(Locale.ROOT)));
        }
        draft.add("ProgramDriver", name, Map.of("drivers", entries));
    }

    /** A driver, mapper, reducer, test and launch. The types are those that the mapper gives, then the reducer. */
    public void job(String name, List<String> typed) throws CoreException {
        List<ITypeBinding> found = withWritableOutput(typed);
        if (!Bindings.is(found.get(0), Bindings.COMPARABLE)) {
            throw notComparable(found.get(0));
        }
        List<String> names = found.stream().map(Bindings::name).toList();
        mapper(name + "Mapper", List.of(Bindings.LONG, Bindings.TEXT, names.get(0), names.get(1)));
        reducer(name + "Reducer", names);
        draft.add(
                "Driver",
                name,
                Map.of(
                        "mapper",
                        name + "Mapper",
                        "reducer",
                        name + "Reducer",
                        "mapKey",
                        names.get(0),
                        "mapValue",
                        names.get(1),
                        "keyOut",
                        names.get(2),
                        "valueOut",
                        names.get(3)));
        boolean counts = names.get(0).equals(Bindings.TEXT)
                && names.get(2).equals(Bindings.TEXT)
                && Emitted.isWhole(found.get(3));
        draft.addTest(
                "JobTest",
                name + "Test",
                Map.of(
                        "driver",
                        name,
                        "counts",
                        counts,
                        "part",
                        draft.api() == Api.MAPRED ? "part-00000" : "part-r-00000"));
        if (!draft.project().getProject().getFolder("input").exists()) {
            draft.addFile("input/lines.txt", "pear\napple\npear\n".getBytes(UTF_8));
        }
        draft.addLaunch(name, "input output", launch -> {});
    }

    static CoreException notComparable(ITypeBinding key) {
        return Failures.of("class.notComparable", key.getName());
    }

    private Map<String, String> outputFormat(String key, String value, String extension) throws CoreException {
        Map<String, String> values = inputs(key, value);
        boolean noKey = Bindings.is(find(key), Bindings.NULL);
        boolean noValue = Bindings.is(find(value), Bindings.NULL);
        values.put("line", noKey ? "value.toString()" : noValue ? "key.toString()" : "key + \"\\t\" + value");
        values.put("extension", extension);
        return values;
    }

    private Map<String, String> inputs(String key, String value) throws CoreException {
        return new HashMap<>(Map.of("keyIn", Bindings.name(find(key)), "valueIn", Bindings.name(find(value))));
    }

    private List<ITypeBinding> withWritableOutput(List<String> typed) throws CoreException {
        List<ITypeBinding> found = new ArrayList<>();
        for (String each : typed) {
            ITypeBinding type = find(each);
            if (found.size() >= 2 && !Bindings.is(type, Bindings.WRITABLE)) {
                throw Failures.of("class.notWritable", type.getName());
            }
            found.add(type);
        }
        return found;
    }

    private ITypeBinding find(String typed) throws CoreException {
        ITypeBinding type = types.find(typed, draft.api());
        if (type.isGenericType()) {
            throw Failures.of("class.generic", type.getName());
        }
        return type;
    }
}
