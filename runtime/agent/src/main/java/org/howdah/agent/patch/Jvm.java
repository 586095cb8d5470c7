package org.howdah.agent.patch;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** Changes to this JVM after its start. */
public final class Jvm {
    private static @Nullable Instrumentation instrumentation;

    private Jvm() {}

    public static void use(Instrumentation given) {
        instrumentation = given;
    }

    /** The patch may add no method. */
    public static void patchLoaded(Class<?> type, Patch patch) throws IOException {
        Instrumentation jvm = Objects.requireNonNull(instrumentation);
        jvm.addTransformer(new Patcher(Collections.singletonList(patch)), true);
        try {
            jvm.retransformClasses(type);
        } catch (UnmodifiableClassException e) {
            throw new IOException("Howdah cannot adapt " + type + " on this Java.", e);
        }
    }

    public static void addToClassPath(String jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            Objects.requireNonNull(instrumentation).appendToSystemClassLoaderSearch(file);
        }
    }

    /** Those of Hadoop and its libraries. */
    public static List<String> loadedClasses() {
        return Stream.<Class<?>>of(Objects.requireNonNull(instrumentation).getAllLoadedClasses())
                .filter(type -> type.getClassLoader() == ClassLoader.getSystemClassLoader()
                        && !type.isArray()
                        && !type.isSynthetic())
                .map(Class::getName)
                .collect(Collectors.toList());
    }
}
