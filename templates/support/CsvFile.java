package example;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.Counter;

/**
 * Reads a UTF-8 table as spreadsheets and databases save it. A header row may put the columns in another order. Empty
 * rows are passed over, and rows with the wrong number of cells are counted.
 */
public final class CsvFile implements Closeable {
    /** The counters. Headers and empty rows are in neither. */
    public enum Rows {
        SEEN,
        LINESKIP
    }

    private static final int SAMPLE_CHARACTERS = 1 << 16;
    private static final int SKIPS_LOGGED = 20;

    private final Path file;
    private final List<String> columns = new ArrayList<>();
    private final Function<Rows, Counter> counters;
    private final FSDataInputStream bytes;
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private int[] positions;
    private int width;

    public CsvFile(Path file, Configuration conf, List<String> columns, Function<Rows, Counter> counters)
            throws IOException {
        this.file = file;
        this.counters = counters;
        columns.forEach(column -> this.columns.add(plain(column)));
        use(this.columns);
        CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(file);
        bytes = file.getFileSystem(conf).open(file);
        try {
            parser = parse(new BufferedReader(new InputStreamReader(
                    codec == null ? bytes : codec.createInputStream(bytes), StandardCharsets.UTF_8.newDecoder())));
        } catch (IOException e) {
            bytes.close();
            throw explain(e);
        }
        records = parser.iterator();
    }

    /** The next row's cells, in the order of the columns; null at the end. */
    public String[] next() throws IOException {
        try {
            while (records.hasNext()) {
                List<String> cells = records.next().toList();
                int filled = cells.size();
                while (filled > 0 && cells.get(filled - 1).trim().isEmpty()) {
                    filled--;
                }
                if (filled > 0 && !takeAsHeader(cells)) {
                    counters.apply(Rows.SEEN).increment(1);
                    if (cells.size() >= width && filled <= width) {
                        return Arrays.stream(positions).mapToObj(cells::get).toArray(String[]::new);
                    }
                    skip(counters, place(), "it has " + cells.size() + " cells, not " + width);
                }
            }
            return null;
        } catch (UncheckedIOException e) {
            throw explain(e.getCause());
        }
    }

    /** The file and line of the last row. */
    public String place() {
        return file.getName() + ":" + parser.getCurrentLineNumber();
    }

    public long bytesRead() throws IOException {
        return bytes.getPos();
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }

    /** A program that holds its numbers as fractions exports 7 as 7.0. */
    public static long wholeNumber(String cell) {
        String bare = cell.trim();
        return Long.parseLong(bare.endsWith(".0") ? bare.substring(0, bare.length() - 2) : bare);
    }

    /** Counts a bad row, and names the first ones in the task's log. */
    public static void skip(Function<Rows, Counter> counters, String place, String why) {
        Counter skipped = counters.apply(Rows.LINESKIP);
        skipped.increment(1);
        if (skipped.getValue() <= SKIPS_LOGGED) {
            System.err.println("Skipped the row at " + place + ": " + why);
        }
    }

    /** For a driver: tells of the job's bad rows, and returns 1 if no row was good. */
    public static int status(Function<Rows, Counter> counters) {
        long skipped = counters.apply(Rows.LINESKIP).getValue();
        long seen = counters.apply(Rows.SEEN).getValue();
        if (skipped > 0) {
            System.err.println("Bad rows: " + skipped + " of " + seen + ". The tasks' logs say where and why.");
        }
        return skipped > 0 && skipped == seen ? 1 : 0;
    }

    /** The separator is the one that gives the most of the first lines enough cells. */
    private CSVParser parse(BufferedReader text) throws IOException {
        char[] start = new char[SAMPLE_CHARACTERS];
        text.mark(start.length + 1);
        String sample = new String(start, 0, Math.max(0, text.read(start)));
        text.reset();
        if (sample.startsWith("\uFEFF")) {
            text.skip(1);
        }
        String[] lines = sample.replaceAll("\"[^\"]*\"", "").split("[\r\n]+");
        char best = ',';
        long mostLines = 0;
        for (char separator : "\t;|,".toCharArray()) {
            long fitting = Arrays.stream(lines)
                    .filter(line ->
                            line.chars().filter(each -> each == separator).count() + 1 >= columns.size())
                    .count();
            if (fitting > mostLines) {
                best = separator;
                mostLines = fitting;
            }
        }
        return CSVFormat.DEFAULT.builder().setDelimiter(best).build().parse(text);
    }

    private boolean takeAsHeader(List<String> cells) {
        if (cells.stream().noneMatch(cell -> cell.trim().equalsIgnoreCase(columns.get(0)))) {
            return false;
        }
        List<String> names = cells.stream().map(CsvFile::plain).collect(Collectors.toList());
        boolean isHeader = names.containsAll(columns);
        if (isHeader) {
            use(names);
        }
        return isHeader;
    }

    private void use(List<String> header) {
        positions = columns.stream().mapToInt(header::indexOf).toArray();
        width = header.size();
    }

    private static String plain(String name) {
        return name.trim().toLowerCase(Locale.ROOT);
    }

    private IOException explain(IOException cause) {
        return new IOException(
                cause instanceof CharacterCodingException
                        ? file + " is not UTF-8 text. Save the file as UTF-8."
                        : file + " cannot be read as a table: " + cause.getMessage() + ". Check its quotation marks.",
                cause);
    }
}
