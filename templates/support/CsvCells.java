package example;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Base64;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** A database's values as the cells of a CSV file, and back. NULL is \N, and bytes are in Base64. */
public final class CsvCells {
    private static final String NULL = "\\N";
    // The text \N gets one more backslash, and so then must \\N.
    private static final Pattern LIKE_NULL = Pattern.compile("\\\\+N");

    private CsvCells() {}

    public static String line(Object... values) {
        return CSVFormat.DEFAULT.format(
                Arrays.stream(values).map(CsvCells::cell).toArray());
    }

    public static String text(String cell) {
        if (cell.equals(NULL)) {
            return null;
        }
        return LIKE_NULL.matcher(cell).matches() ? cell.substring(1) : cell;
    }

    /** For all but text, an empty cell is NULL too. */
    public static <T> T value(String cell, Function<String, T> parser) {
        String bare = cell.trim();
        return bare.isEmpty() || bare.equals(NULL) ? null : parser.apply(bare);
    }

    public static byte[] bytes(String cell) {
        return cell.equals(NULL) ? null : Base64.getDecoder().decode(cell.trim());
    }

    /** Unlike Boolean.valueOf, this does not take any other word for false. */
    public static boolean truth(String cell) {
        if (!cell.matches("(?i)true|false|1|0")) {
            throw new IllegalArgumentException("\"" + cell + "\" is neither true nor false");
        }
        return cell.matches("(?i)true|1");
    }

    private static String cell(Object value) {
        if (value instanceof byte[]) {
            return Base64.getEncoder().encodeToString((byte[]) value);
        }
        if (value instanceof BigDecimal) {
            return ((BigDecimal) value).toPlainString();
        }
        if (value == null) {
            return NULL;
        }
        return LIKE_NULL.matcher(value.toString()).matches() ? "\\" + value : value.toString();
    }
}
