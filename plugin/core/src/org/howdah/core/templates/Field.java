package org.howdah.core.templates;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.JavaConventions;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.Modifier;
import org.howdah.core.Failures;
import org.howdah.core.types.Api;
import org.howdah.core.types.ProjectTypes;

/** A field of a Writable. A reference may be null. */
public record Field(String name, FieldType type) {
    /** The template's own variables. */
    private static final Set<String> LOCALS = Set.of("in", "out", "other", "object", "order", "row", "statement");

    /** Declarations such as "long count", with line ends, commas or semicolons between them. */
    public static List<Field> parseAll(String text, ProjectTypes types, Api api) throws CoreException {
        List<Field> fields = new ArrayList<>();
        for (String line : text.replace("\uFEFF", "").split("[;,\\r\\n]")) {
            String[] words = line.strip()
                    .replaceFirst("^(private|protected|public)\\s+", "")
                    .split("\\s+");
            if (line.isBlank()) {
                continue;
            }
            if (words.length != 2 || !isName(words[1])) {
                throw Failures.of("field.badLine", line.strip());
            }
            Optional<FieldType> plain = FieldType.plain(words[0]);
            fields.add(plain.isPresent() ? new Field(words[1], plain.get()) : of(words[1], types.find(words[0], api)));
        }
        return fields;
    }

    /** A name that Java allows, and whose getter is not Object's. */
    public static boolean isName(String name) {
        String level = JavaCore.latestSupportedJavaVersion();
        return JavaConventions.validateIdentifier(name, level, level).isOK() && !name.matches("Class|_|java|org");
    }

    static Field of(String name, ITypeBinding type) throws CoreException {
        return new Field(
                name, FieldType.of(type).orElseThrow(() -> Failures.of("field.badType", name, type.getName())));
    }

    /** A class's own fields that are neither static nor transient, in the order of the source. */
    static List<IVariableBinding> storedIn(ITypeBinding type) {
        List<IVariableBinding> fields = new ArrayList<>(List.of(type.getDeclaredFields()));
        fields.removeIf(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) != 0);
        fields.sort(Comparator.comparingInt(IVariableBinding::getVariableId));
        return fields;
    }

    public String getter() {
        return (type.name.equals("boolean") ? "is" : "get") + capitalized();
    }

    public String setter() {
        return "set" + capitalized();
    }

    boolean isParsable() {
        return !type.parse.isEmpty();
    }

    String parse(String cell) {
        return fill(type.parse, 0).replace("@c", type.name.matches(".*\\.(String|Text)") ? cell : cell + ".trim()");
    }

    /** What the Writable template says of the field at an index. */
    Map<String, Object> values(int index, boolean only) {
        String write = type.write;
        String read = "@f = " + type.read + ";";
        String compare = type.compare;
        if (!type.primitive) {
            write = "out.writeBoolean(@f != null);\nif (@f != null) {\n" + write + "\n}";
            read = "@f = in.readBoolean() ? " + type.read + " : null;"
                    + (type.readRest.isEmpty() ? "" : "\nif (@f != null) {\n" + type.readRest + "\n}");
            compare = "@f == null || @o == null ? Boolean.compare(@f != null, @o != null) : " + compare;
        }
        Map<String, Object> values = new HashMap<>(
                Map.of("field", name, "type", type.name, "getter", getter(), "setter", setter(), "first", index == 0));
        Map.of(
                        "write",
                        write,
                        "read",
                        read,
                        "compare",
                        compare,
                        "same",
                        type.same,
                        "hash",
                        type.hash,
                        "fetch",
                        type.fetch,
                        "bind",
                        type.bind,
                        "text",
                        only ? "String.valueOf(" + type.text + ")" : type.text)
                .forEach((key, pattern) -> values.put(key, fill(pattern, index)));
        return values;
    }

    private String fill(String pattern, int index) {
        return pattern.replace("@f", LOCALS.contains(name) ? "this." + name : name)
                .replace("@o", "other." + name)
                .replace("@t", type.name)
                .replace("@i", String.valueOf(index + 1));
    }

    private String capitalized() {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
