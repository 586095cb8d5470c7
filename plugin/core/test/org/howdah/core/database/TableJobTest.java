package org.howdah.core.database;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class TableJobTest {
    @Property(seed = "5", tries = 300)
    void anyColumnNameGivesLettersAndDigits(@ForAll @StringLength(max = 12) String name) {
        String java = "column" + TableJob.camelCase(name, true);

        assertTrue(SourceVersion.isIdentifier(java), java);
    }

    @Test
    void namesReadAsJavas() {
        assertEquals(
                List.of("orderId", "orderId", "orderId", "uid", "名字"),
                Stream.of("order_id", "ORDER ID", "OrderId", "uid_", "名字")
                        .map(name -> TableJob.camelCase(name, false))
                        .toList());
    }
}
