package org.howdah.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonFileTest {
    @TempDir
    Path folder;

    static final class Document {
        List<String> names = new ArrayList<>();
    }

    @Test
    void changesFromManyThreadsAllArrive() throws CoreException {
        JsonFile<Document> file = new JsonFile<>(folder.resolve("new/names.json"), Document.class);
        IntStream.range(0, 50)
                .parallel()
                .forEach(number -> Assertions.assertDoesNotThrow(
                        () -> file.update(document -> document.names.add("苹果 " + number))));
        assertEquals(50, Set.copyOf(file.read().names).size());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"format\":2,\"names\":[]}|newer Howdah",
                "{\"format\":1,\"names\":[|damaged",
                "''|damaged",
                "{\"format\":\"x\"}|damaged"
            })
    void aFileThatCannotBeUnderstoodIsNotOverwritten(String text, String reason) throws IOException {
        Path path = Files.writeString(folder.resolve("names.json"), text);
        CoreException refusal = assertThrows(
                CoreException.class,
                () -> new JsonFile<>(path, Document.class).update(document -> document.names.add("x")));
        assertTrue(refusal.getMessage().contains(reason), refusal.getMessage());
        assertEquals(text, Files.readString(path));
    }

    @Test
    void aFullDiskIsNamedAndLosesNothing() throws Exception {
        JsonFile<Document> file = new JsonFile<>(folder.resolve("names.json"), Document.class);
        file.update(document -> document.names.add("kept"));
        Files.createSymbolicLink(folder.resolve("names.json.new"), Path.of("/dev/full"));
        CoreException refusal =
                assertThrows(CoreException.class, () -> file.update(document -> document.names.add("x")));
        assertTrue(refusal.getMessage().contains("the free space"), refusal.getMessage());
        assertEquals(List.of("kept"), file.read().names);
    }
}
