package org.howdah.agent.driver;

import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.util.StringUtils;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.patch.Jvm;
import org.howdah.agent.trial.Trials;
import org.howdah.protocol.Daemons;
import org.howdah.protocol.Driver;
import org.howdah.protocol.IdeServices;
import org.howdah.protocol.Link;
import org.howdah.protocol.Program;
import org.howdah.protocol.Verdict;
import org.howdah.protocol.Words;

/** The driver's side of its link to the IDE, and Howdah's lines in the console. */
public final class Ide {
    private static final String PREFIX = "[Howdah] ";
    private static final long EXIT_GRACE_MILLIS = 3000;
    private static final Pattern NOT_THE_USERS =
            Pattern.compile("(java|javax|jdk|sun|com\\.sun|org\\.howdah|org\\.apache\\.hadoop(?!\\.examples))\\..*");

    // Standard output stays the program's, and the program may replace System.err.
    private static final PrintStream CONSOLE = System.err;

    private static @Nullable Link<IdeServices> link;
    private static final Set<String> LAST_WORDS = new CopyOnWriteArraySet<>();
    private static String mainClass = "";
    private static volatile boolean exiting;
    private static volatile boolean reportsClasses;

    private Ide() {}

    static void connect() throws IOException {
        Link<IdeServices> dialled = Link.dial(IdeServices.class, new Driver() {});
        link = dialled;
        dialled.closed().thenRun(Ide::exitWithIde);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            exiting = true;
            JobWatch.beforeExit();
            CacheLinks.removeAll();
            LAST_WORDS.forEach(Ide::note);
            if (reportsClasses && !dialled.closed().isDone()) {
                dialled.remote().loaded(Jvm.loadedClasses());
            }
            // A thread that waits on a socket delays the JVM's exit by 300 ms.
            dialled.close();
        }));
    }

    /** Waits for the run. */
    static Program program() {
        Program program = host().program().join();
        reportsClasses = !program.connection.local;
        mainClass = program.mainClass;
        program.notes.forEach(Ide::note);
        return program;
    }

    static String mainClass() {
        return mainClass;
    }

    public static IdeServices host() {
        return Objects.requireNonNull(link).remote();
    }

    public static void note(String text) {
        CONSOLE.println(PREFIX + text);
    }

    static void failure(String attemptId, String trace) {
        CONSOLE.println(PREFIX + attemptId + " FAILED:" + System.lineSeparator() + trace.trim());
    }

    /** Waits for the IDE's answer and prints its notes. */
    public static Verdict ask(CompletableFuture<Verdict> question) {
        Verdict verdict;
        try {
            verdict = question.join();
        } catch (CompletionException e) {
            verdict = new Verdict();
            verdict.refusal = e.getCause().getMessage();
        }
        verdict.notes.forEach(Ide::note);
        Trials.follow(verdict);
        LAST_WORDS.addAll(verdict.lastWords);
        return verdict;
    }

    /** As {@link #ask}, and ends the run on a refusal. */
    public static Verdict require(CompletableFuture<Verdict> question) {
        Verdict verdict = ask(question);
        String refusal = verdict.refusal;
        if (refusal != null) {
            throw stop(refusal, new Throwable());
        }
        return verdict;
    }

    /**
     * Ends the run with a reason and the user's own line, which the console turns into a link. An exception would not
     * do: a program could catch it and go on, or exit with 0. Never returns.
     */
    public static Error stop(String reason, Throwable where) {
        CONSOLE.println(PREFIX + Words.of("run.stopped", reason));
        usersFrame(where)
                .filter(frame -> !reason.contains("\tat "))
                .ifPresent(frame -> CONSOLE.println("\tat " + frame));
        exit();
        return new AssertionError();
    }

    static Optional<String> usersFrame(Throwable where) {
        return usersFrames(where).findFirst();
    }

    public static Stream<String> usersFrames(Throwable where) {
        return Arrays.stream(where.getStackTrace())
                .filter(frame -> isUsers(frame.getClassName()))
                .map(StackTraceElement::toString);
    }

    /** For a class's name, or a frame that starts with one. */
    public static boolean isUsers(String name) {
        return !NOT_THE_USERS.matcher(name).matches();
    }

    /** Has the IDE explain an exception, unless it only repeats that a job failed. */
    static void crashed(Throwable failure) {
        if (LAST_WORDS.isEmpty() && !exiting) {
            ask(host().crashed(StringUtils.stringifyException(failure)));
        }
    }

    private static void exitWithIde() {
        if (!exiting) {
            exit();
        }
    }

    private static void exit() {
        // The program's shutdown hooks get their turn, but cannot hold the process.
        Daemons.named("Howdah exit")
                .newThread(() -> {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(EXIT_GRACE_MILLIS));
                    Runtime.getRuntime().halt(1);
                })
                .start();
        System.exit(1);
    }
}
