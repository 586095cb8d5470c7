package org.howdah.ui;

import java.util.ResourceBundle;

/** This bundle's visible text. */
public final class Messages {
    private static final ResourceBundle TEXTS = ResourceBundle.getBundle("org.howdah.ui.messages");

    private Messages() {}

    public static String text(String key, Object... arguments) {
        return TEXTS.getString(key).formatted(arguments);
    }
}
