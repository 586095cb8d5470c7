package org.howdah.core.checks;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.howdah.core.types.Bindings;

/** The type of a key or value on its way through a job. Its name is empty where it is not known. */
record Datum(String name, Optional<ITypeBinding> binding) {
    static final Datum UNKNOWN = new Datum("", Optional.empty());
    static final List<Datum> NEITHER = List.of(UNKNOWN, UNKNOWN);
    /** What TextInputFormat gives, and what a job declares by default. */
    static final List<Datum> OFFSET_AND_LINE =
            List.of(new Datum(Bindings.LONG, Optional.empty()), new Datum(Bindings.TEXT, Optional.empty()));

    static Datum of(ITypeBinding type) {
        return type.isTypeVariable() || type.isWildcardType() || type.isCapture() || type.isRecovered()
                ? UNKNOWN
                : new Datum(Bindings.name(type), Optional.of(type));
    }

    boolean isKnown() {
        return !name.isEmpty();
    }

    boolean is(String type) {
        return binding.map(known -> Bindings.is(known, type))
                .orElseGet(() -> List.of(
                                name,
                                Bindings.OBJECT,
                                Bindings.WRITABLE,
                                Bindings.COMPARABLE,
                                "java.lang.Comparable",
                                "org.apache.hadoop.io.BinaryComparable")
                        .contains(type));
    }

    /** Whether an object of this class cannot be what the other promises. */
    boolean excludes(Datum promised) {
        return isKnown() && promised.isKnown() && !is(promised.name);
    }

    @Override
    public String toString() {
        return Signature.getSimpleName(name);
    }
}
