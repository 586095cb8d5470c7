package org.howdah.agent.driver;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.apache.hadoop.conf.Configuration;
import org.howdah.agent.client.ClientSetup;
import org.howdah.agent.client.KerberosLogin;
import org.howdah.agent.client.Reachability;
import org.howdah.agent.replay.Replay;
import org.howdah.agent.trial.Trials;
import org.howdah.protocol.Connection;
import org.howdah.protocol.Daemons;
import org.howdah.protocol.FailedTask;
import org.howdah.protocol.Program;
import org.howdah.protocol.Trial;
import org.howdah.protocol.Words;

/** Runs a program as {@code hadoop jar} does: Hadoop on the class path, the user's classes in a loader below it. */
public final class DriverMain {
    private DriverMain() {}

    /** With an argument, this JVM is a spare that warms up until its run comes. */
    public static void main(String[] spare) throws Throwable {
        // Looking for a missing file opens each of Hadoop's jars, which another core can do while the link is made.
        Daemons.named("Howdah jars")
                .newThread(() -> ClassLoader.getSystemResource("no/such/file"))
                .start();
        Ide.connect();
        ProgramLoader loader = new ProgramLoader();
        Thread.currentThread().setContextClassLoader(loader);
        if (spare.length > 0) {
            WarmUp.untilWanted();
        }
        Program program = Ide.program();
        loader.add(program.classPath);
        RunLog.choose(program, loader);
        if (spare.length > 0) {
            RunLog.reload();
        }
        try {
            prepare(program);
        } catch (IOException fullDisk) {
            Ide.crashed(fullDisk);
            throw fullDisk;
        }
        if (spare.length > 0 && !program.connection.local) {
            WarmUp.adopt(new Configuration());
        }
        connect(program.connection);
        Trial trial = program.trial;
        FailedTask replay = trial == null ? null : trial.replay;
        try {
            if (replay != null) {
                System.exit(Replay.run(replay, () -> new ProgramLoader().add(program.classPath)));
            }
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

    static void prepare(Program program) throws IOException, ReflectiveOperationException {
        Tuning.use(program.tuned);
        RunSettings.install(program);
        WrittenAddresses.install(program);
        CacheLinks.install(program);
        ClusterSeparator.use(!program.connection.localRunner);
        Trials.install(program, WrittenAddresses.map()::resolve);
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
            throw Ide.stop(Words.of("run.noClass", className), e);
        } catch (NoSuchMethodException e) {
            throw Ide.stop(Words.of("run.noMain", className), e);
        }
    }
}
