package org.howdah.core.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Assignment;
import org.eclipse.jdt.core.dom.ClassInstanceCreation;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.SimpleName;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Nodes;
import org.howdah.protocol.Slot;

/**
 * What one method does with a Job or JobConf that it makes.
 *
 * @param setters the calls on it, in order
 * @param handedOn whether other code gets it too, and may set more
 */
record JobSetup(
        IVariableBinding variable,
        Expression creation,
        MethodDeclaration method,
        List<MethodInvocation> setters,
        boolean handedOn) {
    /** Hadoop's helpers that take a job and set none of its classes. */
    private static final Pattern HARMLESS = Pattern.compile(
            "org\\.apache\\.hadoop\\..*\\.(\\w*(File|Text|NLine)(In|Out)putFormat|JobClient|DistributedCache|MultipleOutputs|FileSystem|Path|ControlledJob|Configuration)");

    static List<JobSetup> in(SourceFile file) {
        List<JobSetup> jobs = new ArrayList<>();
        for (Expression each : Nodes.under(file.root, Expression.class)) {
            if (isCreation(each)) {
                Code.target(each)
                        .ifPresent(variable -> Nodes.above(each, MethodDeclaration.class)
                                .ifPresent(method -> jobs.add(of(variable, each, method))));
            }
        }
        return jobs;
    }

    static boolean isCreation(Expression expression) {
        return expression instanceof ClassInstanceCreation
                ? Code.is(expression, Code.JOB) || Code.is(expression, Code.JOB_CONF)
                : expression instanceof MethodInvocation call && Code.calls(call, Code.JOB, "getInstance");
    }

    static Optional<Slot> slotOf(MethodInvocation call) {
        boolean old = Code.is(call.getExpression(), Code.JOB_CONF);
        return Stream.of(Slot.values())
                .filter(slot -> slot.setter(old).equals(Code.name(call))
                        && call.arguments().size() == 1
                        && (old || Code.is(call.getExpression(), Code.JOB)))
                .findFirst();
    }

    static boolean isSubmission(MethodInvocation call) {
        return Code.calls(call, Code.JOB, "waitForCompletion|submit")
                || Code.calls(call, "org.apache.hadoop.mapred.JobClient", "runJob|submitJob");
    }

    boolean isOld() {
        return Bindings.is(variable.getType(), Code.JOB_CONF);
    }

    /** The job's own configuration, as source. */
    String configuration() {
        return variable.getName() + (isOld() ? "" : ".getConfiguration()");
    }

    List<MethodInvocation> submissions() {
        return Nodes.under(method, MethodInvocation.class).stream()
                .filter(call -> isSubmission(call) && call.getStartPosition() > creation.getStartPosition())
                .filter(call -> Code.names(call.getExpression(), variable)
                        || Code.arguments(call).stream().anyMatch(argument -> Code.names(argument, variable)))
                .toList();
    }

    List<MethodInvocation> setting(Slot slot) {
        return setters.stream()
                .filter(call -> slotOf(call).equals(Optional.of(slot)))
                .toList();
    }

    /** The call that decides, where one always does. */
    Optional<MethodInvocation> last(List<MethodInvocation> calls) {
        return calls.stream()
                .reduce((earlier, later) -> later)
                .filter(call -> Code.follows(call, creation)
                        && submissions().stream()
                                .allMatch(submit -> submit.getStartPosition() > call.getStartPosition()));
    }

    private static JobSetup of(IVariableBinding variable, Expression creation, MethodDeclaration method) {
        List<MethodInvocation> setters = new ArrayList<>();
        boolean handedOn = variable.isField() || isCopy(creation);
        int end = Code.assignedTo(variable, method).stream()
                .mapToInt(ASTNode::getStartPosition)
                .filter(start -> start > creation.getStartPosition())
                .min()
                .orElse(Integer.MAX_VALUE);
        for (SimpleName use : Code.uses(variable, method)) {
            if (use.getStartPosition() > creation.getStartPosition() && use.getStartPosition() < end) {
                if (use.getParent() instanceof MethodInvocation call && call.getExpression() == use) {
                    setters.add(call);
                    handedOn |= Code.name(call).matches("set(Class|MapRunnerClass|KeyField\\w+)")
                            || (Code.name(call).equals("getConfiguration") && !isHarmless(call));
                } else {
                    handedOn |= !isHarmless(use);
                }
            }
        }
        return new JobSetup(variable, creation, method, setters, handedOn);
    }

    /** A job that is made from another has that one's classes. */
    private static boolean isCopy(Expression creation) {
        return Code.arguments(creation).stream()
                .anyMatch(argument -> Code.is(argument, Code.JOB_CONF)
                        || argument instanceof MethodInvocation call
                                && Code.name(call).equals("getConfiguration"));
    }

    private static boolean isHarmless(Expression use) {
        if (use.getParent() instanceof MethodInvocation call) {
            return call.getExpression() == use
                    ? !Code.name(call).equals("setClass")
                    : call.resolveMethodBinding() != null
                            && HARMLESS.matcher(Bindings.name(
                                            call.resolveMethodBinding().getDeclaringClass()))
                                    .matches();
        }
        return use.getLocationInParent() == Assignment.LEFT_HAND_SIDE_PROPERTY;
    }
}
