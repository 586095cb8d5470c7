package org.howdah.core.database;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.core.Failures;
import org.howdah.core.Messages;
import org.howdah.core.Secrets;
import org.howdah.core.Tasks;
import org.howdah.core.templates.Library;

/** Asks a database what it has. Its driver is loaded for one question, and a silent server can be cancelled. */
public final class Catalog {
    private final Login login;
    private final String password;
    private final Library driver;

    private interface Question<T> {
        T ask(Connection connection) throws SQLException, CoreException;
    }

    public Catalog(Login login, String password, Library driver) {
        this.login = login;
        this.password = password;
        this.driver = driver;
    }

    public Login login() {
        return login;
    }

    public Library driver() {
        return driver;
    }

    public void keepPassword() {
        Passwords.put(login.key(), password);
    }

    /** The tables and views that the URL leads to. */
    public List<String> tables(IProgressMonitor monitor) throws CoreException {
        return ask(
                connection -> {
                    boolean noDatabase = isMySql(connection)
                            && Objects.toString(connection.getCatalog(), "").isEmpty();
                    List<String> names = noDatabase
                            ? List.of()
                            : rows(connection
                                            .getMetaData()
                                            .getTables(
                                                    connection.getCatalog(),
                                                    pattern(connection, connection.getSchema()),
                                                    "%",
                                                    null))
                                    .stream()
                                    .filter(table -> table.get("TABLE_TYPE")
                                            .matches("((BASE|PARTITIONED) )?TABLE|(MATERIALIZED )?VIEW"))
                                    .map(table -> table.get("TABLE_NAME"))
                                    .sorted(String.CASE_INSENSITIVE_ORDER)
                                    .toList();
                    if (names.isEmpty()) {
                        throw Failures.of("database.noTables", login.user(), login.url());
                    }
                    return names;
                },
                monitor);
    }

    public List<Column> columns(String table, IProgressMonitor monitor) throws CoreException {
        return ask(
                connection -> {
                    DatabaseMetaData facts = connection.getMetaData();
                    Set<String> indexed = rows(facts.getIndexInfo(
                                    connection.getCatalog(), connection.getSchema(), table, false, true))
                            .stream()
                            .filter(index -> "1".equals(index.get("ORDINAL_POSITION")))
                            .map(index -> index.getOrDefault("COLUMN_NAME", ""))
                            .collect(Collectors.toSet());
                    boolean mySql = isMySql(connection);
                    return rows(facts.getColumns(
                                    connection.getCatalog(),
                                    pattern(connection, connection.getSchema()),
                                    pattern(connection, table),
                                    "%"))
                            .stream()
                            .map(column -> Column.of(column, mySql, indexed))
                            .toList();
                },
                monitor);
    }

    private <T> T ask(Question<T> question, IProgressMonitor monitor) throws CoreException {
        login.validate();
        SubMonitor progress = SubMonitor.convert(monitor, 2);
        List<Path> jars = driver.jars(progress.split(1));
        progress.setTaskName(Messages.text("database.connecting", login.url()));
        return Tasks.await(
                Tasks.detach(() -> {
                    List<URL> classPath = new ArrayList<>();
                    for (Path jar : jars) {
                        classPath.add(jar.toUri().toURL());
                    }
                    try (URLClassLoader loader = new URLClassLoader(
                                    classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
                            Connection connection = connect(loader)) {
                        return question.ask(connection);
                    } catch (SQLException | ServiceConfigurationError | LinkageError e) {
                        String reason = new Secrets(Map.of("password", password))
                                .hide(String.valueOf(e.getMessage()))
                                .lines()
                                .findFirst()
                                .orElse("");
                        throw Failures.of("database.failed", login.url(), reason);
                    }
                }),
                progress);
    }

    private Connection connect(ClassLoader loader) throws SQLException, CoreException {
        Properties properties = new Properties();
        properties.putAll(Map.of("user", login.user(), "password", password));
        if (login.url().startsWith("jdbc:mysql:")) {
            properties.put("characterEncoding", "UTF-8");
        }
        for (Driver each : ServiceLoader.load(Driver.class, loader)) {
            if (each.acceptsURL(login.url())) {
                return each.connect(login.url(), properties);
            }
        }
        throw Failures.of("database.wrongDriver", driver.source(), login.url());
    }

    private static boolean isMySql(Connection connection) throws SQLException {
        return connection.getMetaData().getDatabaseProductName().matches("MySQL|MariaDB");
    }

    /** In a search, _ and % stand for any character. */
    private static @Nullable String pattern(Connection connection, @Nullable String name) throws SQLException {
        String escape = connection.getMetaData().getSearchStringEscape();
        return name == null
                ? null
                : name.replace(escape, escape + escape)
                        .replace("_", escape + "_")
                        .replace("%", escape + "%");
    }

    private static List<Map<String, String>> rows(ResultSet result) throws SQLException {
        List<Map<String, String>> rows = new ArrayList<>();
        try (result) {
            while (result.next()) {
                Map<String, String> row = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
                for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                    row.put(result.getMetaData().getColumnLabel(i), Objects.toString(result.getString(i), ""));
                }
                rows.add(row);
            }
        }
        return rows;
    }
}
