package org.howdah.core.database;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.Signature;
import org.howdah.core.Failures;
import org.howdah.core.launch.LaunchSettings;
import org.howdah.core.templates.Draft;
import org.howdah.core.templates.Field;
import org.howdah.core.templates.FieldType;
import org.howdah.core.templates.NewWritable;
import org.howdah.core.templates.SourceStyle;

/**
 * A job that reads or writes a table, with the class for its rows.
 *
 * @param splitColumn empty where one task reads all
 */
public record TableJob(Catalog database, String table, List<Column> columns, String splitColumn, boolean writes) {
    public void addTo(Draft draft, String name) throws CoreException {
        if (columns.isEmpty()) {
            throw Failures.of("database.noColumns");
        }
        List<Field> fields = fields();
        Map<String, Object> row = new NewWritable(fields, false, true).values(draft);
        row.put(
                "table",
                Stream.concat(Stream.of(table, splitColumn), columns.stream().map(Column::name))
                        .map(SourceStyle::literal)
                        .collect(Collectors.joining(", ")));
        List<Map<String, Object>> cells = IntStream.range(0, fields.size())
                .mapToObj(i -> Map.<String, Object>of(
                        "first",
                        i == 0,
                        "getter",
                        fields.get(i).getter(),
                        "setter",
                        fields.get(i).setter(),
                        "cell",
                        cell(columns.get(i).javaType(), i)))
                .toList();
        Login login = database.login();
        draft.add(
                writes ? "WriteTable" : "ReadTable",
                name,
                Map.of(
                        "row",
                        name + "Row",
                        "fields",
                        cells,
                        "url",
                        SourceStyle.literal(login.url()),
                        "user",
                        SourceStyle.literal(login.user())));
        draft.add("Writable", name + "Row", row);
        draft.addLibrary(database.driver());
        draft.addLaunch(
                name,
                writes ? "input" : "output",
                launch -> launch.setAttribute(LaunchSettings.DATABASE_LOGIN, login.key()));
    }

    /** A name in a database as one in Java: order_id is orderId. */
    public static String camelCase(String name, boolean capital) {
        StringBuilder result = new StringBuilder();
        for (String word : name.split("[^\\p{L}\\p{Nd}]+")) {
            if (!word.isEmpty()) {
                boolean upper = capital || result.length() > 0;
                result.append(upper ? Character.toUpperCase(word.charAt(0)) : Character.toLowerCase(word.charAt(0)))
                        .append(
                                word.equals(word.toUpperCase(Locale.ROOT))
                                        ? word.substring(1).toLowerCase(Locale.ROOT)
                                        : word.substring(1));
            }
        }
        return result.toString();
    }

    private List<Field> fields() {
        Set<String> taken = new HashSet<>();
        List<Field> fields = new ArrayList<>();
        for (Column column : columns) {
            String wanted = camelCase(column.name(), false);
            String stem = Field.isName(wanted) ? wanted : "column" + camelCase(wanted, true);
            String name = stem;
            for (int number = 2; !taken.add(name); number++) {
                name = stem + number;
            }
            fields.add(new Field(name, FieldType.plain(column.javaType()).orElseThrow()));
        }
        return fields;
    }

    private static String cell(String type, int index) {
        String cell = "cells[" + index + "]";
        return "CsvCells."
                + switch (Signature.getSimpleName(type)) {
                    case "String" -> "text(" + cell + ")";
                    case "byte[]" -> "bytes(" + cell + ")";
                    case "Boolean" -> "value(" + cell + ", CsvCells::truth)";
                    case "BigDecimal" -> "value(" + cell + ", text -> new " + type + "(text))";
                    default -> "value(" + cell + ", " + Signature.getSimpleName(type) + "::valueOf)";
                };
    }
}
