package example;

import java.math.BigInteger;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;

/** The SQL for one table. Its names are quoted, so a column may be called "order". */
public final class JdbcTable {
    private static final int ROWS_AT_ONCE = 1000;

    private final String name;
    private final String splitColumn;
    private final List<String> columns;

    /** The split column holds whole numbers, best with an index. It need not be unique. Without one, one task reads. */
    public JdbcTable(String name, String splitColumn, String... columns) {
        this.name = name;
        this.splitColumn = splitColumn;
        this.columns = Arrays.asList(columns);
    }

    public List<String> columns() {
        return columns;
    }

    /** As many ranges as -D db.splits says, or four. Each row is in exactly one, even if it is added later. */
    public List<KeyRange> split(Configuration conf, Connection connection) throws SQLException {
        List<KeyRange> ranges = new ArrayList<>();
        String below = "";
        for (BigInteger bound : bounds(connection, splitColumn.isEmpty() ? 1 : conf.getInt("db.splits", 4))) {
            String key = quote(connection, splitColumn);
            ranges.add(new KeyRange(
                    below.isEmpty()
                            ? key + " < " + bound + " OR " + key + " IS NULL"
                            : below + " AND " + key + " < " + bound));
            below = key + " >= " + bound;
        }
        ranges.add(new KeyRange(below));
        return ranges;
    }

    /** The rows come in a stream. By default a driver would fetch them all into memory. */
    public ResultSet select(Connection connection, KeyRange range) throws SQLException {
        Statement statement = connection.createStatement();
        statement.setFetchSize(
                connection.getMetaData().getDriverName().startsWith("MySQL") ? Integer.MIN_VALUE : ROWS_AT_ONCE);
        return statement.executeQuery(
                "SELECT " + selectList(connection) + " FROM " + quote(connection, name) + range.where());
    }

    public String insert(Connection connection) throws SQLException {
        return "INSERT INTO " + quote(connection, name) + " (" + columnList(connection) + ") VALUES ("
                + String.join(", ", Collections.nCopies(columns.size(), "?")) + ")";
    }

    private Set<BigInteger> bounds(Connection connection, int ranges) throws SQLException {
        Set<BigInteger> bounds = new TreeSet<>();
        if (ranges > 1) {
            String key = quote(connection, splitColumn);
            try (Statement statement = connection.createStatement();
                    ResultSet ends = statement.executeQuery(
                            "SELECT MIN(" + key + "), MAX(" + key + ") FROM " + quote(connection, name))) {
                if (ends.next() && ends.getBigDecimal(1) != null) {
                    BigInteger least = ends.getBigDecimal(1).toBigInteger();
                    BigInteger span =
                            ends.getBigDecimal(2).toBigInteger().subtract(least).add(BigInteger.ONE);
                    for (int i = 1; i < ranges; i++) {
                        bounds.add(
                                least.add(span.multiply(BigInteger.valueOf(i)).divide(BigInteger.valueOf(ranges))));
                    }
                    bounds.remove(least);
                }
            }
        }
        return bounds;
    }

    /** Even getString passes a time through this JVM's time zone in MariaDB's driver, so the server makes the text. */
    private String selectList(Connection connection) throws SQLException {
        if (!connection.getMetaData().getDatabaseProductName().matches("MySQL|MariaDB")) {
            return columnList(connection);
        }
        try (Statement statement = connection.createStatement();
                ResultSet none = statement.executeQuery(
                        "SELECT " + columnList(connection) + " FROM " + quote(connection, name) + " LIMIT 0")) {
            StringJoiner list = new StringJoiner(", ");
            for (int i = 0; i < columns.size(); i++) {
                String column = quote(connection, columns.get(i));
                list.add(
                        none.getMetaData().getColumnTypeName(i + 1).matches("DATE.*|TIME.*")
                                ? "CAST(" + column + " AS CHAR)"
                                : column);
            }
            return list.toString();
        }
    }

    private String columnList(Connection connection) throws SQLException {
        StringJoiner list = new StringJoiner(", ");
        for (String column : columns) {
            list.add(quote(connection, column));
        }
        return list.toString();
    }

    private static String quote(Connection connection, String identifier) throws SQLException {
        String mark = connection.getMetaData().getIdentifierQuoteString().trim();
        return mark + identifier.replace(mark, mark + mark) + mark;
    }
}
