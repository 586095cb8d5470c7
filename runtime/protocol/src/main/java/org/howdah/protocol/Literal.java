package org.howdah.protocol;

import java.util.List;

/** A key or value in a form that can be written into source. */
public final class Literal {
    /** The binary name of its class. */
    public final String type;

    /** Its text, or an array's texts; none where only its bytes will do. */
    public final List<String> texts;

    /** A Writable's bytes, in Base64. */
    public final String bytes;

    public Literal(String type, List<String> texts, String bytes) {
        this.type = type;
        this.texts = texts;
        this.bytes = bytes;
    }
}
