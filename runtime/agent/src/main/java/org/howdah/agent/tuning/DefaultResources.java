package org.howdah.agent.tuning;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.driver.Tuning;
import org.howdah.agent.patch.Original;
import org.howdah.agent.patch.PrivateFields;

/** A job makes five Configurations, and each parses the same default files. Here the first does so for all. */
public final class DefaultResources {
    private static final Map<List<Object>, DefaultResources> PARSED = new ConcurrentHashMap<>();
    private static final ThreadLocal<Boolean> COPIED = ThreadLocal.withInitial(() -> false);

    private final Map<Object, Object> values;
    private final Set<Object> finals;
    private final Map<Object, Object> sources;

    private DefaultResources(Object conf, Properties loaded) throws ReflectiveOperationException {
        values = new HashMap<>(loaded);
        finals = new HashSet<>((Set<?>) field("finalParameters").get(conf));
        Map<?, ?> known = (Map<?, ?>) field("updatingResource").get(conf);
        sources = known == null ? new HashMap<>() : new HashMap<>(known);
    }

    /** The files behind the names have changed. */
    public static void forget() {
        PARSED.clear();
    }

    static @Nullable Object load(Original call) throws Throwable {
        Configuration conf = (Configuration) call.self();
        Properties properties = (Properties) call.argument(0);
        List<Object> names = new ArrayList<>((List<?>) field("defaultResources").get(null));
        int index = names.indexOf(call.argument(1).toString());
        // A program may also add one of these files by itself.
        if (!Tuning.isOn() || index < 0 || ((List<?>) field("resources").get(conf)).contains(call.argument(1))) {
            return call.proceed();
        }
        List<Object> key = Arrays.asList(
                names,
                conf.getClassLoader(),
                ((AtomicReference<?>) field("deprecationContext").get(null)).get());
        Properties own = (Properties) field("overlay").get(conf);
        boolean fresh =
                (own == null || own.isEmpty()) && ((List<?>) field("resources").get(conf)).isEmpty();
        if (index == 0) {
            COPIED.set(properties.isEmpty() && PARSED.containsKey(key));
            if (COPIED.get()) {
                PARSED.get(key).copyInto(conf, properties);
            }
        }
        if (COPIED.get() && PARSED.containsKey(key)) {
            return null;
        }
        Object result = call.proceed();
        if (index == names.size() - 1 && fresh) {
            PARSED.put(key, new DefaultResources(conf, properties));
        }
        return result;
    }

    private void copyInto(Object conf, Properties properties) throws ReflectiveOperationException {
        properties.putAll(values);
        Set.class
                .getMethod("addAll", Collection.class)
                .invoke(field("finalParameters").get(conf), finals);
        if (field("updatingResource").get(conf) == null) {
            field("updatingResource").set(conf, new ConcurrentHashMap<>());
        }
        Map.class
                .getMethod("putAll", Map.class)
                .invoke(field("updatingResource").get(conf), sources);
    }

    private static Field field(String name) throws NoSuchFieldException {
        return PrivateFields.of(Configuration.class, name);
    }
}
