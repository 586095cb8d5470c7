package org.howdah.agent.sandbox;

import java.lang.reflect.Field;

/** Guice serves only the last web application of a JVM, unless each filter holds its own. The Sandbox has three. */
public final class WebApplications {
    private WebApplications() {}

    public static void beforeInit(Object filter, Object[] arguments) throws ReflectiveOperationException {
        Field latest = filter.getClass().getDeclaredField("pipeline");
        Field own = filter.getClass().getDeclaredField("injectedPipeline");
        latest.setAccessible(true);
        own.setAccessible(true);
        own.set(filter, latest.get(null));
    }
}
