package org.howdah.core;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Takes passwords and keys out of what is stored or shown of a job. */
public final class Secrets {
    private static final String HIDDEN = "<hidden>";
    private static final Pattern CERTAIN_KEY = Pattern.compile(
            "(?i).*(password|secret|secret\\.?key|secretaccesskey|account\\.key\\..*|session\\.token|sas\\..*token.*|private\\.key)");
    private static final Pattern LIKELY_KEY = Pattern.compile(
            "(?i).*(passw(or)?d.*|passphrase|pwd|(?<![a-z])pass|token|credentials?|(access|api|encryption|private|secret)[._-]?key([._-]?id)?)");
    private static final Pattern IN_TEXT = Pattern.compile(
            "(?i)((?:passw(?:or)?d|(?<![a-z$_{])pwd|secret|token|(?:access|api|secret)[._-]?key|(?<=[?&])sig)\\s?=\\s?)(?:\"[^\"]*\"|'[^']*'|\\{[^}]*}|[^&;\\s]+)"
                    + "|(://[^/:@\\s]*:(?!\\d+/)|jdbc:oracle:\\w+:[^/@\\s]+/)\\S*(?=@)");
    /** A shorter one, such as root, is also a word of paths and names. */
    private static final int DISTINCT_LENGTH = 8;

    /** Each job has the same thousand keys, and its start waits for this. */
    private static final Map<String, Boolean> LIKELY = new ConcurrentHashMap<>();

    private static final int KEYS_REMEMBERED = 20_000;

    private final List<String> known;

    /** The secrets among these settings are also looked for in other text. */
    public Secrets(Map<String, String> settings) {
        known = settings.entrySet().stream()
                .filter(setting -> setting.getValue().length() >= DISTINCT_LENGTH && isLikely(setting.getKey()))
                .map(Map.Entry::getValue)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    public static boolean isCertain(String key) {
        return CERTAIN_KEY.matcher(key).matches();
    }

    public Map<String, String> hide(Map<String, String> settings) {
        Map<String, String> safe = new TreeMap<>();
        settings.forEach((key, value) -> safe.put(key, isLikely(key) && !value.isEmpty() ? HIDDEN : hide(value)));
        return safe;
    }

    /** The settings that neither have a secret nor had one. */
    public Map<String, String> without(Map<String, String> settings) {
        Map<String, String> safe = hide(settings);
        safe.values().removeIf(value -> value.contains(HIDDEN));
        return safe;
    }

    public String hide(String text) {
        String safe = text;
        for (String secret : known) {
            safe = safe.replace(secret, HIDDEN);
        }
        return IN_TEXT.matcher(safe).replaceAll("$1$2" + HIDDEN);
    }

    private static boolean isLikely(String key) {
        if (LIKELY.size() > KEYS_REMEMBERED) {
            LIKELY.clear();
        }
        return LIKELY.computeIfAbsent(
                key, name -> isCertain(name) || LIKELY_KEY.matcher(name).matches());
    }
}
