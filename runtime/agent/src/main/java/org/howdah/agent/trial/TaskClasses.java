package org.howdah.agent.trial;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.howdah.agent.driver.Ide;
import org.howdah.agent.driver.Split;
import org.howdah.agent.driver.Wirings;
import org.howdah.protocol.Slot;
import org.howdah.protocol.Stage;
import org.howdah.protocol.Words;
import org.objectweb.asm.Type;

/** The program's own classes that get a task's records, behind Hadoop's chains and delegates. */
public final class TaskClasses {
    private TaskClasses() {}

    public static String mapper(JobConf conf, Split split) {
        if (!split.mapper.isEmpty()) {
            return split.mapper;
        }
        return behind(
                conf,
                Slot.MAPPER,
                "mapreduce.chain.mapper.mapper.class.0",
                "mapreduce.mapper.multithreadedmapper.mapclass");
    }

    /** The stage is COMBINE or REDUCE. */
    public static String reducer(JobConf conf, Stage stage) {
        return stage == Stage.COMBINE
                ? behind(conf, Slot.COMBINER)
                : behind(conf, Slot.REDUCER, "mapreduce.chain.reducer.reducer.class");
    }

    /** Has the debugger stop at the class's next map or reduce. */
    public static void stopIn(JobConf conf, String className, String name) {
        for (Class<?> type = conf.getClassByNameOrNull(className); type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name)
                        && !method.isBridge()
                        && !Modifier.isAbstract(method.getModifiers())
                        && takesRecord(method)) {
                    Ide.require(Ide.host().entering(type.getName(), name, Type.getMethodDescriptor(method)));
                    return;
                }
            }
        }
        throw Ide.stop(Words.of("trial.noMethod", name), new Throwable());
    }

    private static boolean takesRecord(Method method) {
        Class<?>[] parameters = method.getParameterTypes();
        return parameters.length >= 3
                && parameters[2].getName().matches("org\\.apache\\.hadoop\\..*(\\$Context|OutputCollector)");
    }

    private static String behind(JobConf conf, Slot slot, String... innerKeys) {
        String outer = conf.get(Wirings.keys(conf).get(slot), "").trim();
        return outer.startsWith("org.apache.hadoop.")
                ? Stream.of(innerKeys)
                        .map(conf::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(outer)
                : outer;
    }
}
