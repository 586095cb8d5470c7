package org.howdah.core.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HadoopVersionTest {
    @Property(seed = "1")
    void aVersionIsReadBackFromItsJars(
            @ForAll @IntRange(max = 4) int major,
            @ForAll @IntRange(max = 30) int minor,
            @ForAll("suffixes") String suffix)
            throws CoreException {
        HadoopVersion version = HadoopVersion.parse(" " + major + "." + minor + ".1" + suffix + " ");
        List<Path> jars = Stream.of(
                        "commons-cli-1.2.jar", "hadoop-common-9.9.9-tests.jar", "hadoop-common-" + version + ".jar")
                .map(Path::of)
                .toList();
        assertEquals(Optional.of(version), HadoopVersion.among(jars));
    }

    @Provide
    Arbitrary<String> suffixes() {
        return Arbitraries.of("", "-alpha", "-cdh5.16.2", ".3.1.4.0-315", "-SNAPSHOT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "3", "3.4", "latest", "3.4.x/..", "3.4.3</version>", "[3.0.0,)", "3.4.3:tests"})
    void textThatIsNoVersionIsRefused(String text) {
        assertTrue(assertThrows(CoreException.class, () -> HadoopVersion.parse(text))
                .getMessage()
                .contains("is not a Hadoop version"));
    }

    @Test
    void addOnsAreNotTakenForHadoopsOwn() {
        assertTrue(HadoopVersion.isHadoopsOwn(Path.of("lib/hadoop-mapreduce-client-core-2.6.0.jar")));
        assertFalse(HadoopVersion.isHadoopsOwn(Path.of("hadoop-aws-3.4.3.jar")));
        assertFalse(HadoopVersion.isHadoopsOwn(Path.of("hadoop-lzo-0.4.20.jar")));
    }
}
