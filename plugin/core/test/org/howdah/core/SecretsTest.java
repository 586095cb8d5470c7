package org.howdah.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SecretsTest {
    @Provide
    Arbitrary<String> passwords() {
        return Arbitraries.strings()
                .withChars("ABCxyz019!$%\\*+密")
                .ofMinLength(8)
                .ofMaxLength(20);
    }

    @Property(seed = "1", tries = 200)
    void aPasswordIsLeftInNoSettingOrMessage(@ForAll("passwords") String password) {
        for (String key : List.of("mapred.jdbc.password", "fs.s3a.secret.key", "DB_PWD", "my.api-key", "auth.token")) {
            Map<String, String> settings = Map.of(key, password, "command", "login --with " + password);
            Secrets secrets = new Secrets(settings);
            assertEquals(Map.of(key, "<hidden>", "command", "login --with <hidden>"), secrets.hide(settings));
            assertEquals("Denied: <hidden>.", secrets.hide("Denied: " + password + "."));
        }
        for (String form : List.of(
                "jdbc:mysql://db/a?user=me&password=%s&ssl=1",
                "jdbc:sqlserver://db;PWD={%s};a=b", "s3a://id:%s@bucket/in", "jdbc:oracle:thin:me/%s@db:1521:x")) {
            assertFalse(new Secrets(Map.of()).hide(form.formatted(password)).contains(password), form);
        }
    }

    @Test
    void ordinarySettingsStay() {
        Map<String, String> settings = Map.of(
                "mapreduce.job.output.key.class",
                "org.apache.hadoop.io.Text",
                "fs.defaultFS",
                "hdfs://master:9000/a@b",
                "path",
                "$PWD/*,/user/root",
                "db.password",
                "",
                "cache.bypass",
                "true");
        assertEquals(settings, new Secrets(Map.of("db.password", "root")).hide(settings));
    }
}
