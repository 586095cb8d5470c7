package org.howdah.core.templates;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragment;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.Signature;
import org.howdah.core.Failures;
import org.howdah.core.Secrets;
import org.howdah.core.checks.SubmittedClasses;
import org.howdah.core.types.Api;
import org.howdah.protocol.Culprit;
import org.howdah.protocol.Literal;

/** A JUnit test that gives a failed task's record to the same class, in a local job. */
public record RecordTest(IJavaProject project, Culprit culprit) {
    /** A class file cannot hold a longer string. */
    private static final int LONGEST_LITERAL = 20_000;

    public boolean isPossible() {
        return !culprit.records.isEmpty()
                && culprit.records.stream()
                        .flatMap(List::stream)
                        .allMatch(literal -> literal.bytes.length()
                                        + String.join("", literal.texts).length()
                                <= LONGEST_LITERAL);
    }

    public ICompilationUnit save(IProgressMonitor monitor) throws CoreException {
        IPackageFragment folder = SubmittedClasses.find(project, culprit.className)
                .filter(type -> !type.isBinary())
                .map(IType::getPackageFragment)
                .orElseThrow(() -> Failures.of("replay.noSource", culprit.className));
        String subject = culprit.className.replaceFirst(".*[.$]", "");
        String name = subject + "RecordTest";
        for (int number = 2;
                new TestFolder(folder)
                        .target()
                        .getCompilationUnit(name + ".java")
                        .exists();
                number++) {
            name = subject + "Record" + number + "Test";
        }
        Draft draft = new Draft(folder, Api.MAPREDUCE);
        List<Map<String, String>> cached = new ArrayList<>();
        for (Map.Entry<String, String> file : culprit.cacheFiles.entrySet()) {
            String path = "test-data/" + name + "/" + file.getKey();
            draft.addFile(path, Base64.getDecoder().decode(file.getValue()));
            cached.add(Map.of("path", quote(path)));
        }
        Map<String, String> settings = new Secrets(culprit.settings).without(culprit.settings);
        settings.values().removeIf(value -> value.length() > LONGEST_LITERAL);
        String file = culprit.file.replaceFirst(".*/[._]*", "").replaceAll("[\\\\:*?\"<>|{}\\[\\],]", "-");
        draft.addTest(
                "RecordTest",
                name,
                Map.of(
                        "subject",
                        subject,
                        "file",
                        quote(file.isEmpty() ? "records" : file),
                        "settings",
                        settings.entrySet().stream()
                                .map(setting ->
                                        Map.of("key", quote(setting.getKey()), "value", quote(setting.getValue())))
                                .toList(),
                        "records",
                        culprit.records.stream()
                                .map(record ->
                                        Map.of("key", expression(record.get(0)), "value", expression(record.get(1))))
                                .toList(),
                        "cacheFiles",
                        cached,
                        "cacheLeftOut",
                        culprit.cacheLeftOut));
        return draft.create(monitor);
    }

    static String expression(Literal literal) {
        String type = Signature.getSimpleName(literal.type);
        String texts = literal.texts.stream().map(RecordTest::quote).collect(Collectors.joining(", "));
        if (literal.type.startsWith("[")) {
            return "new String[] {" + texts + "}";
        }
        if (literal.texts.isEmpty()) {
            return type.equals("NullWritable")
                    ? "NullWritable.get()"
                    : "RecordJob.writable(" + quote(literal.type) + ", " + quote(literal.bytes) + ")";
        }
        String value = type.matches("String|Text") ? texts : literal.texts.get(0) + (type.contains("Long") ? "L" : "");
        return literal.type.startsWith("java.") ? value : "new " + type + "(" + value + ")";
    }

    private static String quote(String text) {
        return '"' + StringEscapeUtils.escapeJava(text) + '"';
    }
}
