package org.howdah.ui.browser;

import org.howdah.ui.Messages;

/** A row that is no file: why a folder shows none, or the way to more of its rows. */
record Note(Object parent, String text, Kind kind) {
    enum Kind {
        INFO,
        ERROR,
        /** An error that may pass, so the listing is tried again. */
        OUTAGE,
        EARLIER,
        LATER
    }

    static Note info(Object parent, String key) {
        return new Note(parent, Messages.text(key), Kind.INFO);
    }

    boolean isError() {
        return kind == Kind.ERROR || kind == Kind.OUTAGE;
    }
}
