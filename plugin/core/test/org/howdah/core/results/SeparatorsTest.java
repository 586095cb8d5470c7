package org.howdah.core.results;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class SeparatorsTest {
    @Test
    void quotesCountOnlyAfterACommaOrSemicolon() {
        assertEquals(List.of("a", "b, \"c\"", ""), Separators.split("a,\"b, \"\"c\"\"\",", ","));
        assertEquals(List.of("\"a", "b\"", ""), Separators.split("\"a\tb\"\t", "\t"));
        assertEquals(List.of("\"a", "b"), Separators.split("\"a;b", ";"));
        assertEquals(List.of("a", "b"), Separators.split("a|.b", "|."));
    }
}
