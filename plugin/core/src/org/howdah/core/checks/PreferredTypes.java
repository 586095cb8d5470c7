package org.howdah.core.checks;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.rewrite.ImportRewrite;
import org.eclipse.text.edits.TextEdit;
import org.howdah.core.templates.SourceStyle;
import org.howdah.core.types.Api;
import org.howdah.core.types.Bindings;

/** The Hadoop types whose simple names other libraries and the other API also have. */
public final class PreferredTypes {
    private static final List<String> COMMON = List.of(
            Bindings.TEXT,
            "org.apache.hadoop.fs.Path",
            Code.CONFIGURATION,
            "org.apache.hadoop.fs.FileSystem",
            Code.JOB,
            "org.apache.hadoop.util.Tool");
    private static final List<String> IN_EACH_API = List.of(
            "Mapper",
            "Reducer",
            "Partitioner",
            "FileInputFormat",
            "FileOutputFormat",
            "TextInputFormat",
            "TextOutputFormat",
            "KeyValueTextInputFormat",
            "SequenceFileInputFormat",
            "SequenceFileOutputFormat",
            "FileSplit",
            "InputSplit",
            "RecordReader",
            "RecordWriter",
            "LineRecordReader",
            "MultipleInputs",
            "MultipleOutputs",
            "TaskAttemptContext",
            "JobContext",
            "Counters",
            "DBWritable",
            "DBInputFormat",
            "DBOutputFormat",
            "DBConfiguration");

    private PreferredTypes() {}

    /** By simple name, in the API that a file's text uses. */
    public static Map<String, String> of(IJavaProject project, String source) throws CoreException {
        boolean old = Pattern.compile("\\b(JobConf|MapReduceBase|OutputCollector|Reporter|Progressable)\\b")
                        .matcher(source)
                        .find()
                && !Pattern.compile("\\b(Job|Context|TaskAttemptContext)\\b")
                        .matcher(source)
                        .find();
        Map<String, String> types = new TreeMap<>();
        for (String name : Stream.concat(COMMON.stream().map(Signature::getSimpleName), IN_EACH_API.stream())
                .toList()) {
            find(project, name, old ? Api.MAPRED : Api.MAPREDUCE).ifPresent(full -> types.put(name, full));
        }
        if (Pattern.compile("\\b(Files|Paths)\\s*\\.").matcher(source).find()) {
            // It may be Java's own.
            types.remove("Path");
        }
        return types;
    }

    /** Imports Hadoop's type for each name that a file leaves open. */
    public static TextEdit importMissing(CompilationUnit root) throws CoreException {
        ICompilationUnit unit = (ICompilationUnit) root.getJavaElement();
        Map<String, String> types = of(unit.getJavaProject(), unit.getSource());
        ImportRewrite imports = SourceStyle.imports(root, true);
        for (IProblem problem : root.getProblems()) {
            if ((problem.getID() == IProblem.UndefinedType || problem.getID() == IProblem.UndefinedName)
                    && types.containsKey(problem.getArguments()[0])) {
                imports.addImport(types.get(problem.getArguments()[0]));
            }
        }
        return imports.rewriteImports(null);
    }

    static Optional<String> find(IJavaProject project, String simpleName, Api api) {
        return Stream.concat(
                        COMMON.stream().filter(name -> name.endsWith("." + simpleName)),
                        api.candidates(simpleName).stream())
                .filter(name -> exists(project, name))
                .findFirst();
    }

    private static boolean exists(IJavaProject project, String name) {
        try {
            return project.findType(name) != null;
        } catch (CoreException closed) {
            return false;
        }
    }
}
