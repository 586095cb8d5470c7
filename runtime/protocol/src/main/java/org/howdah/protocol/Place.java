package org.howdah.protocol;

/** A path, file system or job service that a program uses. */
public final class Place {
    public final String uri;

    /** Whether it belongs to the target that the user chose. */
    public final boolean onTarget;

    public Place(String uri, boolean onTarget) {
        this.uri = uri;
        this.onTarget = onTarget;
    }
}
