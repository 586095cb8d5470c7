package org.howdah.core.checks;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.howdah.core.types.Api;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Part;
import org.howdah.core.types.Role;

/** What a mapper's or reducer's class really does, beside what its generics say. */
record TaskCode(Part part) {
    String methodName() {
        return part.role() == Role.MAPPER ? "map" : "reduce";
    }

    /** Whether Hadoop's own map or reduce runs, which passes each pair on. */
    boolean isIdentity() {
        return part.api() == Api.MAPREDUCE
                && !replacesRun()
                && ownClasses()
                        .noneMatch(type ->
                                Stream.of(type.getDeclaredMethods()).anyMatch(method -> overrides(type, method)));
    }

    boolean replacesRun() {
        return part.api() == Api.MAPREDUCE
                && ownClasses()
                        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                        .anyMatch(method -> method.getName().equals("run"));
    }

    /** A method that was meant as map or reduce, where Hadoop's own runs. */
    Optional<IMethodBinding> strayMethod() {
        return ownClasses()
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> !method.isConstructor()
                        && method.getName().matches("(?i)" + methodName() + "(per|r)?")
                        && method.getParameterTypes().length >= 3)
                .findFirst()
                .filter(method -> isIdentity());
    }

    /** A class without source is taken at its word. */
    boolean writes() {
        return sourceHas(
                "(?s)(?:Context|OutputCollector\\s*<[^()]*?>)\\s+(\\w+)\\b.*\\b\\1\\s*\\.\\s*(write|collect)\\s*\\(|super\\s*\\.\\s*(map|reduce)\\s*\\(");
    }

    /** A null passes for any type. The side is 0 for the key, and 1 for the value. */
    boolean writesNull(int side) {
        return part.type().isFromSource()
                && sourceHas(
                        side == 0
                                ? "\\.(write|collect)\\s*\\(\\s*null\\b"
                                : "\\.(write|collect)\\s*\\(.*,\\s*null\\s*\\)\\s*;");
    }

    /** A reducer that only counts its values never casts one. */
    boolean readsValues() {
        return part.role() != Role.REDUCER
                || sourceHas(
                        "\\b" + Pattern.quote(part.input().get(1).getErasure().getName())
                                + "\\s+[\\w$]+\\s*:|\\.\\s*next\\s*\\(\\s*\\)\\s*\\.|=\\s*\\w+\\s*\\.\\s*next\\s*\\(");
    }

    private boolean sourceHas(String regex) {
        return ownClasses().anyMatch(type -> {
            try {
                return !(type.isFromSource() && type.getJavaElement() instanceof IType source)
                        || Pattern.compile(regex).matcher(source.getSource()).find();
            } catch (CoreException gone) {
                return false;
            }
        });
    }

    private boolean overrides(ITypeBinding type, IMethodBinding method) {
        return method.getName().equals(methodName())
                && Bindings.supertype(type, part.role().baseIn(part.api())).stream()
                        .flatMap(base -> Stream.of(base.getDeclaredMethods()))
                        .anyMatch(method::isSubsignature);
    }

    private Stream<ITypeBinding> ownClasses() {
        return Bindings.lineage(part.type())
                .map(ITypeBinding::getTypeDeclaration)
                .takeWhile(type ->
                        !Bindings.name(type).matches("org\\.apache\\.hadoop\\.\\w+\\.(Mapper|Reducer|MapReduceBase)"));
    }
}
