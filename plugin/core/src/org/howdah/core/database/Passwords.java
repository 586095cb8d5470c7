package org.howdah.core.database;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.equinox.security.storage.ISecurePreferences;
import org.eclipse.equinox.security.storage.SecurePreferencesFactory;
import org.eclipse.equinox.security.storage.StorageException;
import org.howdah.core.Howdah;

/** Database passwords, by the key of their login. The storage may ask for its master password, on any thread. */
public final class Passwords {
    /** Those that the storage would not take last until Eclipse exits. */
    private static final Map<String, String> UNSTORED = new ConcurrentHashMap<>();

    private Passwords() {}

    public static Optional<String> get(String login) {
        try {
            return Optional.ofNullable(UNSTORED.containsKey(login) ? UNSTORED.get(login) : node().get(login, null));
        } catch (StorageException locked) {
            return Optional.empty();
        }
    }

    public static void put(String login, String password) {
        try {
            node().put(login, password, !password.isEmpty());
            node().flush();
            UNSTORED.remove(login);
        } catch (StorageException | IOException locked) {
            UNSTORED.put(login, password);
        }
    }

    private static ISecurePreferences node() {
        return SecurePreferencesFactory.getDefault().node(Howdah.ID).node("databases");
    }
}
