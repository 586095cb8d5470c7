package org.howdah.bridge;

import java.io.IOException;
import java.io.OutputStream;

/** A file that is written under a hidden name, and gets its real one when it is whole. */
interface Draft {
    OutputStream create() throws IOException;

    void publish() throws IOException;

    void discard() throws IOException;
}
