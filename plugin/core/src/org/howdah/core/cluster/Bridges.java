package org.howdah.core.cluster;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;

/** One bridge for each target, started on first use and again when it died or its settings changed. */
public final class Bridges {
    private static final Map<String, BridgeProcess> BY_TARGET = new HashMap<>();

    private Bridges() {}

    public static BridgeProcess of(Target target, IProgressMonitor monitor) throws CoreException {
        BridgeSettings settings = BridgeSettings.of(target, monitor);
        synchronized (BY_TARGET) {
            BridgeProcess bridge = BY_TARGET.get(keyOf(target));
            if (bridge == null || !bridge.serves(settings)) {
                close(target);
                bridge = new BridgeProcess(target.name(), settings);
                BY_TARGET.put(keyOf(target), bridge);
            }
            return bridge;
        }
    }

    /** A bridge that the caller closes, for settings that are not saved yet. */
    public static BridgeProcess separate(Target target, IProgressMonitor monitor) throws CoreException {
        return new BridgeProcess(target.name(), BridgeSettings.of(target, monitor));
    }

    static void close(Target target) {
        synchronized (BY_TARGET) {
            BridgeProcess bridge = BY_TARGET.remove(keyOf(target));
            if (bridge != null) {
                bridge.retire();
            }
        }
    }

    /** Projects of several versions share Local. */
    private static String keyOf(Target target) {
        return target instanceof Local ? target.id() + target.version() : target.id();
    }
}
