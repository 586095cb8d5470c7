package org.howdah.core.types;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ITypeBinding;

/** Hadoop's two sets of classes with the same names. */
public enum Api {
    MAPREDUCE(
            "mapreduce",
            "mapreduce.lib.input",
            "mapreduce.lib.output",
            "mapreduce.lib.map",
            "mapreduce.lib.reduce",
            "mapreduce.lib.partition",
            "mapreduce.lib.db"),
    MAPRED("mapred", "mapred.lib", "mapred.lib.db");

    private static final String HADOOP = "org.apache.hadoop.";

    private final List<String> packages;

    Api(String... packages) {
        this.packages = List.of(packages);
    }

    /** The full name of a type in the API's own package, or with a dotted name in one below it. */
    public String type(String name) {
        return HADOOP + this + "." + name;
    }

    /** Each full name that a simple name may have in this API. */
    public List<String> candidates(String simpleName) {
        return packages.stream().map(name -> HADOOP + name + "." + simpleName).toList();
    }

    /** The API of one of Hadoop's own types. */
    public static Optional<Api> of(ITypeBinding type) {
        return Stream.of(values())
                .filter(api -> Bindings.name(type).startsWith(api.type("")))
                .findFirst();
    }

    @Override
    public String toString() {
        return packages.get(0);
    }
}
