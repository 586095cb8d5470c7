package org.howdah.core.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class LocationTest {
    private static final Location HOME = Location.parse("hdfs://name-node:8020/user/me");

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.strings()
                .withChars("ab20 %#?*[]{}+&=;@苹.")
                .ofMinLength(1)
                .ofMaxLength(8)
                .filter(name -> !name.matches("\\.\\.?"));
    }

    @Property(seed = "1")
    void anyNameSurvivesTheWire(@ForAll("names") String folder, @ForAll("names") String file) {
        for (Location base : List.of(HOME, HOME.root(), Location.parse("file:/tmp"))) {
            Location location = base.resolve(folder).resolve(file);
            assertEquals(location, Location.parse(location.uri()));
            assertEquals(file, location.name());
            assertEquals(folder + "/" + file, base.relativize(location));
            assertEquals(base, location.parent().parent());
        }
    }

    @Property(seed = "1")
    void aFolderContainsItsChildrenButNotItsLongerNamedSiblings(
            @ForAll("names") String name, @ForAll("names") String more) {
        Location folder = HOME.resolve(name);
        assertTrue(folder.contains(folder.resolve(more)));
        assertFalse(folder.contains(HOME.resolve(name + more)));
        assertFalse(folder.contains(new Location("hdfs", "other:8020", folder.path())));
    }

    @Test
    void aGlobIsCutAtItsFirstWildcardName() {
        assertEquals(
                HOME.resolve("logs"), HOME.resolve("logs/2026-{01,02}/part-*").withoutGlob());
        assertEquals(HOME.resolve("logs/a.txt"), HOME.resolve("logs/a.txt").withoutGlob());
    }

    @Test
    void aHostWithAnUnderscoreIsKept() {
        assertEquals(
                "hdfs://my_host:9000/a",
                Location.parse("hdfs://my_host:9000/a/").uri());
    }
}
