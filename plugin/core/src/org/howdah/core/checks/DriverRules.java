package org.howdah.core.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.ClassInstanceCreation;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ExpressionStatement;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.SuperMethodInvocation;
import org.eclipse.jdt.core.dom.TypeDeclaration;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Nodes;
import org.howdah.protocol.Slot;

/** Finds what a driver sets in vain, or lets drop. */
final class DriverRules {
    private static final String TOOL_RUNNER = "org.apache.hadoop.util.ToolRunner";

    private DriverRules() {}

    static void check(SourceFile file) {
        for (JobSetup job : file.jobs()) {
            lateSettings(file, job);
            ignoredConf(file, job);
            setTwice(file, job);
        }
        for (MethodInvocation call : file.calls) {
            boolean lastOfMain = call.getParent() instanceof ExpressionStatement statement
                    && statement.getParent() instanceof Block body
                    && body.getParent() instanceof MethodDeclaration method
                    && method.getName().getIdentifier().equals("main")
                    && body.statements().indexOf(statement) == body.statements().size() - 1;
            if (lastOfMain
                    && (Code.calls(call, TOOL_RUNNER, "run") || Code.calls(call, Code.JOB, "waitForCompletion"))) {
                file.warn(
                        Problem.DROPPED_STATUS,
                        call.getName(),
                        edits -> edits.replace(
                                call, "System.exit(" + call + (Code.name(call).equals("run") ? ")" : " ? 0 : 1)")),
                        call.getName());
            }
        }
    }

    /** Only where nothing else takes the configuration afterwards. */
    private static void lateSettings(SourceFile file, JobSetup job) {
        Optional<Expression> copied = Code.arguments(job.creation()).stream()
                .filter(argument -> Code.is(argument, Code.CONFIGURATION))
                .findFirst()
                .filter(argument ->
                        argument instanceof SimpleName || argument.toString().equals("getConf()"));
        Optional<MethodInvocation> submit = job.submissions().stream().findFirst();
        boolean repeated = Stream.iterate((ASTNode) job.creation(), node -> node != job.method(), ASTNode::getParent)
                .anyMatch(Code::isLoop);
        if (copied.isEmpty() || submit.isEmpty() || repeated) {
            return;
        }
        int made = job.creation().getStartPosition() + job.creation().getLength();
        List<Expression> later = Nodes.under(job.method(), Expression.class).stream()
                .filter(each -> each.getStartPosition() >= made
                        && each.getNodeType() == copied.get().getNodeType()
                        && each.toString().equals(copied.get().toString()))
                .toList();
        if (later.stream().allMatch(use -> isChange(use) || isForFiles(use))) {
            later.stream()
                    .filter(use -> isChange(use)
                            && use.getStartPosition() < submit.get().getStartPosition())
                    .forEach(use -> file.warn(
                            Problem.LATE_SETTING,
                            use,
                            edits -> edits.replace(use, job.configuration()),
                            use,
                            job.configuration()));
        }
    }

    private static boolean isChange(Expression use) {
        return use.getParent() instanceof MethodInvocation call
                && (call.getExpression() == use
                        ? Code.name(call).matches("set\\w*|addResource")
                                && !Code.arguments(call).toString().contains("\"fs.")
                        : Code.name(call)
                                .matches(
                                        "addCache(File|Archive)|add(File|Archive)ToClassPath|createSymlink|configureDB"));
    }

    private static boolean isForFiles(Expression use) {
        return use.getParent() instanceof MethodInvocation call
                && (Code.calls(call, "org.apache.hadoop.fs.FileSystem", "get")
                        || Code.name(call).equals("getFileSystem"));
    }

    private static void ignoredConf(SourceFile file, JobSetup job) {
        Optional<TypeDeclaration> tool = Nodes.above(job.method(), TypeDeclaration.class)
                .filter(type -> type.resolveBinding() != null
                        && Bindings.is(type.resolveBinding(), "org.apache.hadoop.util.Tool")
                        && Bindings.is(type.resolveBinding(), "org.apache.hadoop.conf.Configured"));
        boolean started = file.calls.stream().anyMatch(call -> Code.calls(call, TOOL_RUNNER, "run"))
                || tool.flatMap(type -> Code.method(type, "main", 1)).isEmpty();
        boolean usesIt = file.calls.stream().anyMatch(call -> Code.name(call).equals("getConf"))
                || Nodes.under(file.root, SuperMethodInvocation.class).stream()
                        .anyMatch(call -> call.getName().getIdentifier().equals("getConf"));
        if (tool.isEmpty()
                || !started
                || usesIt
                || Modifier.isStatic(job.method().getModifiers())) {
            return;
        }
        List<Expression> arguments = Code.arguments(job.creation());
        Optional<Expression> conf = arguments.stream()
                .filter(argument -> Code.is(argument, Code.CONFIGURATION))
                .findFirst();
        if (conf.isEmpty()) {
            String made = job.creation().toString();
            file.warn(
                    Problem.IGNORED_CONF,
                    job.creation(),
                    edits -> edits.replace(
                            job.creation(),
                            made.replaceFirst("\\(", arguments.isEmpty() ? "(getConf()" : "(getConf(), ")));
        }
        conf.stream()
                .flatMap(argument -> file.origins(argument).stream())
                .filter(origin -> origin instanceof ClassInstanceCreation
                        && Code.arguments(origin).isEmpty()
                        && Code.holds(job.method(), origin)
                        && Bindings.name(origin.resolveTypeBinding()).equals(Code.CONFIGURATION))
                .forEach(
                        origin -> file.warn(Problem.IGNORED_CONF, origin, edits -> edits.replace(origin, "getConf()")));
    }

    private static void setTwice(SourceFile file, JobSetup job) {
        for (Slot slot : Slot.values()) {
            List<MethodInvocation> calls = job.setting(slot);
            if (calls.size() == 2
                    && calls.get(0).getParent().getParent() instanceof Block block
                    && calls.get(1).getParent().getParent() == block
                    && !isUsedBetween(job, calls)) {
                Optional<Slot> meant = Stream.of(Slot.values())
                        .filter(other -> other.name().equals(slot.name().replace("KEY", "VALUE"))
                                && job.setting(other).isEmpty())
                        .findFirst();
                List<QuickFix> fixes = new ArrayList<>();
                meant.map(other -> other.setter(job.isOld()))
                        .ifPresent(setter -> fixes.add(new QuickFix(
                                Problem.SET_TWICE.text("renameFix", setter),
                                edits -> edits.replace(calls.get(1).getName(), setter))));
                fixes.add(new QuickFix(
                        Problem.SET_TWICE.text("fix"),
                        edits -> edits.remove(calls.get(0).getParent())));
                file.report(
                        Problem.SET_TWICE,
                        false,
                        calls.get(1).getName(),
                        Problem.SET_TWICE.text("found", calls.get(1).getName()),
                        fixes);
            }
        }
    }

    private static boolean isUsedBetween(JobSetup job, List<MethodInvocation> calls) {
        return Code.uses(job.variable(), job.method()).stream()
                .filter(use -> use.getStartPosition() > calls.get(0).getStartPosition()
                        && use.getStartPosition() < calls.get(1).getStartPosition())
                .anyMatch(use -> !(use.getParent() instanceof MethodInvocation call
                        && Code.name(call).matches("(set|add).*")));
    }
}
