package org.howdah.tests.kit;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Generated data. */
public final class Tables {
    private Tables() {}

    /** A database export of 16 columns, of which 0 is an id, 1 an owner, 6 a type and 10 a status. */
    public static List<String> objects(int rows) {
        Random random = new Random(2);
        return IntStream.rangeClosed(1, rows)
                .mapToObj(id -> id + ",OWNER" + random.nextInt(30) + ",2013-08-24 11:37:35".repeat(4) + ",TYPE"
                        + random.nextInt(44) + ",no value".repeat(3) + (random.nextInt(50) == 0 ? ",INVALID" : ",VALID")
                        + ",N".repeat(5))
                .toList();
    }
}
