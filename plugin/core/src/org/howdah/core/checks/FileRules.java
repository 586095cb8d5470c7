package org.howdah.core.checks;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Assignment;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.ClassInstanceCreation;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.FieldAccess;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.TypeDeclaration;
import org.howdah.core.templates.SourceStyle;
import org.howdah.core.types.Api;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Nodes;
import org.howdah.core.types.Part;

/** Finds output that is lost or left behind, and a path on another file system. */
final class FileRules {
    private static final String FILE_SYSTEM = "org.apache.hadoop.fs.FileSystem";

    private FileRules() {}

    static void check(SourceFile file) {
        for (ClassInstanceCreation creation : Nodes.under(file.root, ClassInstanceCreation.class)) {
            if (creation.resolveTypeBinding() != null
                    && Bindings.name(creation.resolveTypeBinding())
                            .matches("org\\.apache\\.hadoop\\..*\\.MultipleOutputs")) {
                Code.target(creation)
                        .filter(IVariableBinding::isField)
                        .ifPresent(field -> unclosed(file, creation, field));
            }
        }
        for (MethodInvocation call : file.calls) {
            if (Code.calls(call, FILE_SYSTEM, ".*")
                    && call.getExpression() != null
                    && !call.arguments().isEmpty()
                    && Code.is(Code.arguments(call).get(0), "org.apache.hadoop.fs.Path")) {
                outsideCommitter(file, call);
                wrongFileSystem(file, call);
            }
        }
    }

    private static void unclosed(SourceFile file, ClassInstanceCreation creation, IVariableBinding field) {
        List<ASTNode> uses = Code.uses(field, file.root).stream()
                .map(use -> use.getParent() instanceof FieldAccess access ? access : (ASTNode) use)
                .toList();
        boolean closedOrHandedOn = uses.stream().anyMatch(FileRules::mayClose);
        boolean written = uses.stream().anyMatch(use -> use.getParent() instanceof MethodInvocation);
        Optional<TypeDeclaration> task = Nodes.above(creation, TypeDeclaration.class)
                .filter(type -> type.resolveBinding() != null
                        && Part.of(type.resolveBinding()).isPresent());
        if (closedOrHandedOn
                || !written
                || task.isEmpty()
                || !field.getDeclaringClass().isEqualTo(task.get().resolveBinding())) {
            return;
        }
        boolean old = Part.of(task.get().resolveBinding()).orElseThrow().api() == Api.MAPRED;
        String close = field.getName() + ".close();";
        file.report(
                Problem.OUTPUTS_NOT_CLOSED,
                Modifier.isPrivate(field.getModifiers()),
                creation,
                Problem.OUTPUTS_NOT_CLOSED.text("found", field.getName()),
                List.of(new QuickFix(
                        Problem.OUTPUTS_NOT_CLOSED.text("fix", old ? "close" : "cleanup"),
                        edits -> Code.method(task.get(), old ? "close" : "cleanup", old ? 0 : 1)
                                .ifPresentOrElse(
                                        method -> edits.last(method.getBody(), close),
                                        () -> edits.addMethod(
                                                task.get(),
                                                (old
                                                                ? "@Override\npublic void close() throws %s {\nsuper.close();\n%s\n}"
                                                                : "@Override\nprotected void cleanup(Context context) throws %s, InterruptedException {\nsuper.cleanup(context);\n%s\n}")
                                                        .formatted(
                                                                edits.type(creation, "java.io.IOException"),
                                                                close))))));
    }

    private static boolean mayClose(ASTNode use) {
        if (use.getParent() instanceof MethodInvocation call && call.getExpression() == use) {
            return Code.name(call).equals("close");
        }
        return use.getLocationInParent() != Assignment.LEFT_HAND_SIDE_PROPERTY
                && !(use.getParent() instanceof InfixExpression);
    }

    private static void outsideCommitter(SourceFile file, MethodInvocation call) {
        if (!Code.name(call).equals("create") || !isInTask(call)) {
            return;
        }
        List<Expression> origins = file.origins(Code.arguments(call).get(0));
        List<MethodInvocation> calls = origins.stream()
                .flatMap(origin -> Nodes.under(origin, MethodInvocation.class).stream())
                .toList();
        Optional<Expression> folder = calls.stream()
                .filter(each -> Code.name(each).equals("getOutputPath"))
                .map(Expression.class::cast)
                .findFirst();
        Optional<Expression> fixed = origins.stream()
                .filter(origin -> constantPath(origin).isPresent())
                .findFirst();
        if (calls.stream().anyMatch(each -> Code.name(each).matches("get(\\w*Work\\w*|TaskOutputPath)"))
                || (folder.isEmpty() && fixed.isEmpty())) {
            return;
        }
        Expression wrong = folder.orElseGet(fixed::get);
        Optional<String> context = Code.parameterInScope(wrong, Api.MAPREDUCE.type("TaskAttemptContext"));
        Optional<String> conf = Code.parameterInScope(wrong, Code.JOB_CONF);
        QuickFix fix = new QuickFix(Problem.OUTSIDE_COMMITTER.text("fix"), edits -> {
            String work = context.isPresent()
                    ? "new " + edits.type(wrong, Api.MAPREDUCE.type("lib.output.TextOutputFormat"))
                            + "<>().getDefaultWorkFile(" + context.get() + ", \"\").getParent()"
                    : edits.type(wrong, Api.MAPRED.type("FileOutputFormat")) + ".getWorkOutputPath("
                            + conf.orElseThrow() + ")";
            edits.replace(
                    wrong,
                    folder.isPresent()
                            ? work
                            : "new Path(" + work + ", "
                                    + SourceStyle.literal(
                                            constantPath(wrong).orElseThrow().replaceFirst(".*[/\\\\](?=.)", ""))
                                    + ")");
        });
        file.report(
                Problem.OUTSIDE_COMMITTER,
                false,
                wrong,
                Problem.OUTSIDE_COMMITTER.text("found"),
                context.isPresent() || conf.isPresent() ? List.of(fix) : List.of());
    }

    private static boolean isInTask(ASTNode node) {
        Optional<IMethodBinding> method =
                Nodes.above(node, MethodDeclaration.class).map(MethodDeclaration::resolveBinding);
        return method.filter(found -> !found.getName().matches("main|run|checkOutputSpecs|getSplits")
                        && !Modifier.isStatic(found.getModifiers()))
                .map(IMethodBinding::getDeclaringClass)
                .filter(type -> Part.of(type).isPresent()
                        || Stream.of(Api.values()).anyMatch(api -> Bindings.is(type, api.type("RecordWriter"))))
                .isPresent();
    }

    private static void wrongFileSystem(SourceFile file, MethodInvocation call) {
        Expression path = Code.arguments(call).get(0);
        Optional<String> address = file.origins(path).stream()
                .flatMap(origin -> constantPath(origin).stream())
                .filter(text -> text.matches("(?!file:)\\w\\w+://.+"))
                .findFirst();
        if (address.isPresent() && !file.hasString("fs\\.default.*|.*-site\\.xml")) {
            file.origins(call.getExpression()).stream()
                    .filter(origin -> origin instanceof MethodInvocation get
                            && Code.calls(get, FILE_SYSTEM, "get")
                            && get.arguments().size() == 1)
                    .findFirst()
                    .ifPresent(get -> file.warn(
                            Problem.WRONG_FILE_SYSTEM,
                            call.getExpression(),
                            edits -> edits.replace(
                                    call.getExpression(), path + ".getFileSystem(" + configurationOf(get, call) + ")"),
                            address.get()));
        }
    }

    /** A file system is shared, and its own configuration may be an older one. */
    private static String configurationOf(Expression get, MethodInvocation use) {
        boolean inScope = Nodes.above(get, Block.class)
                .filter(block -> Code.holds(block, use))
                .isPresent();
        return inScope ? Code.arguments(get).get(0).toString() : use.getExpression() + ".getConf()";
    }

    private static Optional<String> constantPath(Expression expression) {
        List<Expression> arguments = Code.arguments(expression);
        return expression instanceof ClassInstanceCreation
                        && Code.is(expression, "org.apache.hadoop.fs.Path")
                        && arguments.size() == 1
                        && arguments.get(0).resolveConstantExpressionValue() instanceof String text
                ? Optional.of(text)
                : Optional.empty();
    }
}
