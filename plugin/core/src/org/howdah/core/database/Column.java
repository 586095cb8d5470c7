package org.howdah.core.database;

import java.sql.Types;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * A column of a table.
 *
 * @param javaType the full name of a type that holds each of its values
 * @param whole whether it holds whole numbers, by which a table can be split
 * @param indexed whether an index starts with it
 * @param computed whether the database refuses a value for it
 */
public record Column(String name, String javaType, boolean whole, boolean indexed, boolean computed) {
    /** From a row of DatabaseMetaData.getColumns. */
    static Column of(Map<String, String> facts, boolean mySql, Set<String> indexed) {
        String typeName = facts.getOrDefault("TYPE_NAME", "").toUpperCase(Locale.ROOT);
        int sqlType = typeName.equals("YEAR") ? Types.INTEGER : Integer.parseInt(facts.get("DATA_TYPE"));
        boolean unsigned = typeName.contains("UNSIGNED");
        // Dates stay text: a java.sql type would take on the time zone of each JVM that it passes.
        String type = switch (sqlType) {
            case Types.TINYINT, Types.SMALLINT -> "java.lang.Integer";
            case Types.INTEGER -> unsigned ? "java.lang.Long" : "java.lang.Integer";
            case Types.BIGINT -> unsigned ? "java.math.BigDecimal" : "java.lang.Long";
            case Types.BIT, Types.BOOLEAN -> flagType(typeName, facts.getOrDefault("COLUMN_SIZE", ""), mySql);
            case Types.REAL -> "java.lang.Float";
            case Types.FLOAT, Types.DOUBLE -> "java.lang.Double";
            case Types.DECIMAL, Types.NUMERIC -> "java.math.BigDecimal";
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> "byte[]";
            default -> "java.lang.String";
        };
        boolean whole = Set.of(Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT)
                        .contains(sqlType)
                || (type.endsWith("BigDecimal") && "0".equals(facts.get("DECIMAL_DIGITS")));
        String name = facts.get("COLUMN_NAME");
        return new Column(name, type, whole, indexed.contains(name), "YES".equals(facts.get("IS_GENERATEDCOLUMN")));
    }

    /** The column that a table is best split by; empty where it has none. */
    public static String bestToSplit(List<Column> columns) {
        return columns.stream()
                .filter(Column::whole)
                .min(Comparator.comparing(column -> !column.indexed))
                .map(Column::name)
                .orElse("");
    }

    /** MySQL's drivers also report a TINYINT(1) and a BIT(8) as flags. */
    private static String flagType(String typeName, String size, boolean mySql) {
        if (mySql) {
            return typeName.equals("BIT") && !size.matches("[01]?") ? "byte[]" : "java.lang.Long";
        }
        return typeName.startsWith("BOOL") ? "java.lang.Boolean" : "java.lang.String";
    }
}
