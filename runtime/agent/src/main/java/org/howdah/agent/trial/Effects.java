package org.howdah.agent.trial;

import java.io.File;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.RecordReader;
import org.howdah.agent.driver.Ide;
import org.howdah.agent.patch.JdkPatch;
import org.howdah.protocol.Words;

/** Stops a trial before it starts a process, connects or writes, unless that is Hadoop's own work or was allowed. */
public final class Effects {
    private static final Pattern JDK = Pattern.compile(
            "(java|javax|jdk|sun|com\\.sun|org\\.apache\\.commons\\.io|org\\.howdah\\.agent\\.(trial\\.\\w*Effects|patch))\\b.*");
    private static final Pattern SHELL =
            Pattern.compile("org\\.apache\\.hadoop\\.(util\\.Shell|fs\\.(FileUtil|RawLocalFileSystem))\\b.*");

    /** Those that read a file system which was let through, or log in to it. */
    private static final Pattern CONNECTORS = Pattern.compile(
            "org\\.apache\\.hadoop\\.(hdfs|crypto\\.key)\\..*|sun\\.security\\.krb5\\..*|org\\.howdah\\.agent\\.(overlay\\.Overlay|client\\.(Probe|KerberosLogin))\\b.*");

    private static volatile File scratch = new File("");
    private static volatile List<String> allowed = Collections.emptyList();
    private static boolean installed;

    private Effects() {}

    static void install(File scratchFolder, List<String> allowedEffects) throws IOException {
        scratch = scratchFolder;
        allowed = allowedEffects;
        if (installed) {
            return;
        }
        installed = true;
        FileEffects.install();
        JdkPatch.install(ProcessBuilder.class, "start\\(.*", Effects.class, "beforeProcess");
        for (String type : Arrays.asList(
                "java.net.Socket",
                "java.net.DatagramSocket",
                "sun.nio.ch.SocketChannelImpl",
                "sun.nio.ch.DatagramChannelImpl",
                "sun.nio.ch.AsynchronousSocketChannelImpl")) {
            try {
                JdkPatch.install(
                        Class.forName(type),
                        "(connect|blockingConnect|send)\\(.*(SocketAddress|DatagramPacket);.*",
                        Effects.class,
                        "beforeConnect");
            } catch (ClassNotFoundException e) {
                throw new IOException(Words.of("trial.unguarded"), e);
            }
        }
    }

    static File scratch() {
        return scratch;
    }

    public static void beforeProcess(String method, Object builder, Object[] arguments) {
        // Hadoop asks the system for a user's groups, and unpacks a cache archive with tar.
        boolean throughShell = callers().findFirst().filter(SHELL.asPredicate()).isPresent();
        boolean hadoops = Stream.of(new Throwable().getStackTrace())
                        .anyMatch(frame -> frame.getMethodName().equals("<clinit>")
                                && SHELL.matcher(frame.getClassName()).matches())
                || callers()
                        .filter(SHELL.asPredicate().negate())
                        .findFirst()
                        .filter(name ->
                                name.matches("org\\.(apache\\.hadoop|howdah\\.agent\\.(?!driver\\.DriverMain)).*"))
                        .isPresent();
        List<String> command = ((ProcessBuilder) builder).command();
        if (!(throughShell && hadoops) && !command.isEmpty()) {
            require("process:" + command.get(0), command.get(0));
        }
    }

    public static void beforeConnect(String method, Object socket, Object[] arguments) {
        Stream.of(arguments)
                .map(argument -> argument instanceof DatagramPacket && ((DatagramPacket) argument).getAddress() != null
                        ? ((DatagramPacket) argument).getSocketAddress()
                        : argument)
                .filter(SocketAddress.class::isInstance)
                .filter(address ->
                        classes().noneMatch(name -> CONNECTORS.matcher(name).matches()))
                .forEach(address -> requireConnection(
                        address instanceof InetSocketAddress
                                ? ((InetSocketAddress) address).getHostString() + ":"
                                        + ((InetSocketAddress) address).getPort()
                                : address.toString()));
    }

    /** Something has got past the overlay, such as FileContext. */
    public static void beforeHdfsChange(Object client, Object[] arguments) {
        String call = Stream.of(new Throwable().getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("org.apache.hadoop."))
                .findFirst()
                .map(StackTraceElement::getMethodName)
                .orElse("");
        // A private method is part of a call that was let through.
        if (Stream.of(client.getClass().getMethods())
                .anyMatch(method -> method.getName().equals(call))) {
            require("hdfs:", call);
        }
    }

    /** The InputFormat may connect where it likes. */
    public static void requireConnection(String address) {
        if (classes().noneMatch(Effects::readsInput)) {
            require("connection:" + address, address);
        }
    }

    static boolean isAllowed(Predicate<String> effect) {
        return allowed.stream().anyMatch(effect);
    }

    /** The classes on this thread's stack, from the first that is not the JDK's. */
    static Stream<String> callers() {
        return classes().filter(name -> !JDK.matcher(name).matches());
    }

    static void require(String effect, String detail) {
        if (!allowed.contains(effect)) {
            Ide.require(Ide.host()
                    .denied(effect, detail, Ide.usersFrames(new Throwable()).collect(Collectors.toList())));
        }
    }

    private static Stream<String> classes() {
        return Stream.of(new Throwable().getStackTrace()).map(StackTraceElement::getClassName);
    }

    private static boolean readsInput(String className) {
        try {
            Class<?> type =
                    Class.forName(className, false, Thread.currentThread().getContextClassLoader());
            return Stream.of(
                            InputFormat.class,
                            RecordReader.class,
                            org.apache.hadoop.mapred.InputFormat.class,
                            org.apache.hadoop.mapred.RecordReader.class)
                    .anyMatch(reader -> reader.isAssignableFrom(type));
        } catch (ClassNotFoundException generated) {
            return false;
        }
    }
}
