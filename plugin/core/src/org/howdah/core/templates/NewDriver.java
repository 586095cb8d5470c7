package org.howdah.core.templates;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.howdah.core.Failures;
import org.howdah.core.types.Api;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Part;
import org.howdah.core.types.ProjectTypes;
import org.howdah.core.types.Role;

/** A driver for the chosen classes. An empty name means none, or Hadoop's default. */
public record NewDriver(
        String inputFormat, String mapper, String combiner, String partitioner, String reducer, String outputFormat) {
    /** The first InputFormat and reducer that fit a mapper; of reducers, that whose name starts most like its own. */
    public static NewDriver around(String mapper, ProjectTypes types, Api api) throws CoreException {
        Part part = types.part(mapper, Role.MAPPER, api);
        String format = "SequenceFileInputFormat";
        for (String each : Stream.concat(
                        types.parts(Role.INPUT_FORMAT, api).stream(),
                        Stream.of("KeyValueTextInputFormat", "TextInputFormat"))
                .toList()) {
            format = fits(Part.of(types.find(each, api)).map(Part::output).orElse(List.of()), part) ? each : format;
        }
        String reducer = "";
        for (String each : types.parts(Role.REDUCER, api)) {
            boolean closer = reducer.isEmpty()
                    || Arrays.mismatch(each.toCharArray(), mapper.toCharArray())
                            > Arrays.mismatch(reducer.toCharArray(), mapper.toCharArray());
            reducer = closer
                            && fits(
                                    part.output(),
                                    Part.of(types.find(each, api), Role.REDUCER).orElseThrow())
                    ? each
                    : reducer;
        }
        return new NewDriver(format, mapper, "", "", reducer, "");
    }

    /** Follows the types from class to class, and fails where they do not fit. */
    public void addTo(Draft draft, ProjectTypes types, String name) throws CoreException {
        Flow flow = new Flow(types, draft.api(), new HashMap<>());
        List<ITypeBinding> read = flow.pass(
                List.of(), "inputFormat", inputFormat.isBlank() ? "TextInputFormat" : inputFormat, Role.INPUT_FORMAT);
        List<ITypeBinding> last = flow.pass(read, "mapper", mapper, Role.MAPPER);
        if (!reducer.isBlank()) {
            last = shuffle(flow, last);
        } else if (!(combiner + partitioner).isBlank()) {
            throw Failures.of("driver.mapOnly");
        }
        flow.name("keyOut", last.get(0));
        flow.name("valueOut", last.get(1));
        flow.pass(last, "outputFormat", outputFormat.isBlank() ? "TextOutputFormat" : outputFormat, Role.OUTPUT_FORMAT);
        flow.values.values().removeIf(type -> type.matches("org\\.apache\\.hadoop\\..*\\.Text(In|Out)putFormat"));
        draft.add("Driver", name, flow.values);
    }

    private List<ITypeBinding> shuffle(Flow flow, List<ITypeBinding> mapped) throws CoreException {
        flow.name("mapKey", mapped.get(0));
        flow.name("mapValue", mapped.get(1));
        if (!Bindings.is(mapped.get(0), Bindings.COMPARABLE)) {
            throw JobClasses.notComparable(mapped.get(0));
        }
        for (ITypeBinding type : mapped) {
            if (!Bindings.is(type, Bindings.WRITABLE) || !Bindings.isInstantiable(type)) {
                throw Failures.of(
                        Bindings.is(type, Bindings.WRITABLE) ? "type.notInstantiable" : "class.notWritable",
                        type.getName());
            }
        }
        if (!combiner.isBlank()) {
            List<ITypeBinding> combined = flow.pass(mapped, "combiner", combiner, Role.REDUCER);
            if (!describe(combined).equals(describe(mapped))) {
                throw Failures.of("driver.combiner", describe(mapped), describe(combined));
            }
        }
        if (!partitioner.isBlank()) {
            flow.pass(mapped, "partitioner", partitioner, Role.PARTITIONER);
        }
        return flow.pass(mapped, "reducer", reducer, Role.REDUCER);
    }

    private static boolean fits(List<ITypeBinding> given, Part part) {
        return given.size() == part.input().size()
                && IntStream.range(0, given.size())
                        .allMatch(i -> given.get(i).isTypeVariable()
                                || Bindings.is(
                                        given.get(i), Bindings.name(part.input().get(i))));
    }

    private static String describe(List<ITypeBinding> pair) {
        return pair.stream().map(ITypeBinding::getName).collect(Collectors.joining(", ", "<", ">"));
    }

    private record Flow(ProjectTypes types, Api api, Map<String, String> values) {
        List<ITypeBinding> pass(List<ITypeBinding> given, String slot, String typed, Role role) throws CoreException {
            Part part = types.part(typed, role, api);
            if (!given.isEmpty() && !fits(given, part)) {
                throw Failures.of("driver.mismatch", part.type().getName(), describe(part.input()), describe(given));
            }
            values.put(slot, Bindings.name(part.type()));
            return part.outputFor(given);
        }

        void name(String slot, ITypeBinding type) throws CoreException {
            if (type.isTypeVariable()) {
                throw Failures.of("driver.variable", type.getName());
            }
            values.put(slot, Bindings.name(type));
        }
    }
}
