package org.howdah.core.files;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.regex.Pattern;

/** The hidden names under which earlier outputs are kept. They sort by age. */
public final class KeptOutputs {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd_HHmmss.SSS");

    private KeptOutputs() {}

    public static String nameFor(String output) {
        return "." + output + "." + STAMP.format(LocalDateTime.now());
    }

    public static boolean isOf(String output, String name) {
        return name.matches("\\." + Pattern.quote(output) + "\\.\\d{4}-\\d\\d-\\d\\d_\\d{6}\\.\\d{3}");
    }
}
