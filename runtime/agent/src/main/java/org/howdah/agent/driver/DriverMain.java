package org.howdah.agent.driver;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import org.howdah.agent.client.ClientSetup;
import org.howdah.agent.client.KerberosLogin;
import org.howdah.agent.client.Reachability;
import org.howdah.protocol.Connection;
import org.howdah.protocol.Program;

/** Runs a program as {@code hadoop jar} does: Hadoop on the class path, the user's classes in a loader below it. */
public final class DriverMain {
    private DriverMain() {}

    public static void main(String[] ignored) throws Throwable {
        Program program = Ide.connect();
        ClassLoader loader = new ProgramLoader(program.classPath);
        Thread.currentThread().setContextClassLoader(loader);
        useQuietLogUnlessConfigured(loader);
        RunSettings.install(program);
        WrittenAddresses.install(program);
        CacheLinks.install(program);
        ClusterSeparator.use(!program.connection.localRunner);
        connect(program.connection);
        try {
            MethodHandles.lookup()
                    .unreflect(findMain(program.mainClass, loader))
                    .invokeExact(program.arguments.toArray(new String[0]));
        } catch (Exception failure) {
            // Hadoop wraps it where a method cannot throw it.
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof Reachability.Unreachable) {
                    throw Ide.stop(cause.getMessage(), cause);
                }
            }
            Ide.crashed(failure);
            throw failure;
        } catch (LinkageError failure) {
            Ide.crashed(failure);
            throw failure;
        }
    }

    private static void connect(Connection connection) {
        try {
            ClientSetup.apply(connection);
            if (!connection.local && KerberosLogin.isNeeded(RunSettings.target())) {
                KerberosLogin.ensure(connection);
            }
        } catch (IOException e) {
            throw Ide.stop(e.getMessage(), e);
        }
    }

    private static Method findMain(String className, ClassLoader loader) {
        try {
            Method main = Class.forName(className, false, loader).getMethod("main", String[].class);
            if (Modifier.isStatic(main.getModifiers())) {
                main.setAccessible(true);
                return main;
            }
            throw new NoSuchMethodException();
        } catch (ClassNotFoundException e) {
            throw Ide.stop("The project has no class " + className + ". Give the main class with its package.", e);
        } catch (NoSuchMethodException e) {
            throw Ide.stop(className + " has no public static void main(String[]). Choose the job's driver class.", e);
        }
    }

    private static void useQuietLogUnlessConfigured(ClassLoader loader) {
        String key = "log4j.configuration";
        URLClassLoader own = (URLClassLoader) loader;
        URL projects = own.findResource("log4j.xml") == null
                ? own.findResource("log4j.properties")
                : own.findResource("log4j.xml");
        if (System.getProperty(key) == null) {
            System.setProperty(
                    key,
                    String.valueOf(projects == null ? DriverMain.class.getResource("log4j.properties") : projects));
        }
    }
}
