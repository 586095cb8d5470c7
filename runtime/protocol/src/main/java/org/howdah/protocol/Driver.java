package org.howdah.protocol;

/** What a driver offers the IDE: nothing, since it only asks. */
public interface Driver {}
