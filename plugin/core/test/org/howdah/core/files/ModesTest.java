package org.howdah.core.files;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.Test;

class ModesTest {
    @Property(seed = "1", tries = 100)
    void bothSpellingsGiveTheMode(@ForAll @IntRange(max = 01777) int mode) throws CoreException {
        assertEquals(mode, Modes.parse(Modes.text(mode)));
        assertEquals(mode, Modes.parse("%03o".formatted(mode)));
    }

    @Test
    void theStickyBitIsWrittenAsHadoopDoes() {
        assertEquals("rwxrwxrwt", Modes.text(01777));
    }
}
