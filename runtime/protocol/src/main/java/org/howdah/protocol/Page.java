package org.howdah.protocol;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** Some rows that follow each other. */
public final class Page {
    public List<Row> rows = new ArrayList<>();
    /** The names of a record's fields; none for text. */
    public List<String> columns = new ArrayList<>();
    /** Such as "text, gzip" or "Avro". */
    public String format = "";
    /** Whether the file is uncompressed text. */
    public boolean plain;
    /** Why a file is not shown in its own format. */
    public String problem = "";
    /** Where the next page starts; null at the end. */
    public @Nullable Position next;
}
