package org.howdah.core;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;

/**
 * A stored document with a format number. A change replaces the file in one step, under a lock that other IDEs and the
 * command line respect.
 *
 * @param <T> a class whose fields' initial values are the empty document
 */
public final class JsonFile<T> {
    private static final String FORMAT_KEY = "format";
    private static final int FORMAT = 1;
    private static final Gson GSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    private final Path file;
    private final Class<T> type;

    public JsonFile(Path file, Class<T> type) {
        this.file = file;
        this.type = type;
    }

    public T read() throws CoreException {
        if (!Files.exists(file)) {
            return GSON.fromJson("{}", type);
        }
        try {
            JsonObject json = GSON.fromJson(Files.readString(file), JsonObject.class);
            if (json == null || !json.has(FORMAT_KEY)) {
                throw new JsonParseException("no format number");
            }
            if (json.get(FORMAT_KEY).getAsInt() > FORMAT) {
                throw Failures.of("store.newer", file);
            }
            return GSON.fromJson(json, type);
        } catch (JsonParseException | NumberFormatException e) {
            throw Failures.caused(e, "store.damaged", file);
        } catch (IOException e) {
            throw Failures.disk(e);
        }
    }

    public void update(Consumer<T> change) throws CoreException {
        Turns.take(file.resolveSibling(".lock"), () -> {
            T document = read();
            change.accept(document);
            JsonObject json = GSON.toJsonTree(document).getAsJsonObject();
            json.addProperty(FORMAT_KEY, FORMAT);
            Path draft = Files.writeString(file.resolveSibling(file.getFileName() + ".new"), GSON.toJson(json));
            return Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        });
    }
}
