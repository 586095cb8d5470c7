package org.howdah.tests.guests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.howdah.tests.kit.Ui;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;

/** Howdah adds nothing to Eclipse's start. A bundle becomes active when its first class loads. */
public class Unused {
    @Test
    void noClassOfHowdahHasLoaded() {
        Ui.run(() -> {});
        assertEquals(
                List.of(Bundle.STARTING, Bundle.STARTING),
                Stream.of("org.howdah.core", "org.howdah.ui")
                        .map(name -> Platform.getBundle(name).getState())
                        .toList());
    }
}
