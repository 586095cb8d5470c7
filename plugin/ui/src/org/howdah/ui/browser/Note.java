package org.howdah.ui.browser;

/** A row that stands in for a folder's contents: still loading, empty, or why there are none. */
record Note(Object parent, String text, boolean isError) {}
