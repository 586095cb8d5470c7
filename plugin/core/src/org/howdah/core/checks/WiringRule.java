package org.howdah.core.checks;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.SimpleName;
import org.howdah.core.Messages;
import org.howdah.core.types.Api;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Nodes;
import org.howdah.core.types.Part;
import org.howdah.protocol.Slot;

/** Checks the classes that a driver gives each job. */
final class WiringRule {
    private final SourceFile file;
    private final JobSetup job;
    private final Map<Slot, ITypeBinding> classes = new EnumMap<>(Slot.class);
    private final Map<Slot, MethodInvocation> calls = new EnumMap<>(Slot.class);
    private final Set<Slot> unknown = EnumSet.noneOf(Slot.class);

    private WiringRule(SourceFile file, JobSetup job) {
        this.file = file;
        this.job = job;
    }

    static void check(SourceFile file) {
        file.jobs().forEach(job -> new WiringRule(file, job).check());
        for (MethodInvocation call : file.calls) {
            if (Code.name(call).equals("addInputPath") && call.arguments().size() > 2) {
                Code.arguments(call)
                        .forEach(argument -> Code.classLiteral(argument)
                                .map(ITypeBinding::getTypeDeclaration)
                                .ifPresent(type -> JobFlow.obstacle(type)
                                        .ifPresent(variant -> file.report(
                                                Problem.NOT_INSTANTIABLE,
                                                true,
                                                argument,
                                                Problem.NOT_INSTANTIABLE.text(variant, type.getName()),
                                                ClassFixes.instantiable(file, type)))));
            }
        }
    }

    private void check() {
        boolean open = job.handedOn()
                || job.submissions().isEmpty()
                || file.hasString("io\\.serializations|mapred.*\\.class|mapred(uce\\.job)?\\.reduce(s|\\.tasks)");
        readClasses(open);
        List<MethodInvocation> counts = job.setters().stream()
                .filter(call -> Code.name(call).equals("setNumReduceTasks")
                        && call.arguments().size() == 1)
                .toList();
        Optional<Integer> count = job.last(counts)
                .map(call -> Code.arguments(call).get(0).resolveConstantExpressionValue())
                .filter(Integer.class::isInstance)
                .map(Integer.class::cast);
        // A job that names no reducer may well be run without one.
        boolean mayBeMapOnly = count.isEmpty() && (open || !counts.isEmpty()) && !classes.containsKey(Slot.REDUCER);
        for (Fault fault : new JobFlow(classes, unknown, count.orElse(JobFlow.SOME)).faults()) {
            if (isWorthSaying(fault, open, mayBeMapOnly)) {
                MethodInvocation call = calls.getOrDefault(
                        fault.slot(),
                        calls.get(fault.problem() == Problem.OUTPUT_TYPE ? Slot.OUTPUT_FORMAT : Slot.MAPPER));
                file.report(
                        fault.problem(),
                        fault.certain() && (!open || fault.problem() == Problem.NOT_INSTANTIABLE),
                        call == null ? job.creation() : Code.arguments(call).get(0),
                        fault.found(),
                        fixes(fault));
            }
        }
        checkCombiner();
    }

    /** In a job that is open to other code, a class that is not set here is not known. */
    private void readClasses(boolean open) {
        for (Slot slot : Slot.values()) {
            Optional<MethodInvocation> call = job.last(job.setting(slot));
            Optional<ITypeBinding> type = call.flatMap(
                    found -> Code.classLiteral(Code.arguments(found).get(0)));
            if (type.isPresent()) {
                classes.put(slot, type.get());
                calls.put(slot, call.get());
                type.filter(ITypeBinding::isFromSource)
                        .map(ITypeBinding::getJavaElement)
                        .ifPresent(element -> file.consulted.add(element.getResource()));
            } else if (open || !job.setting(slot).isEmpty()) {
                unknown.add(slot);
            }
        }
    }

    private boolean isWorthSaying(Fault fault, boolean open, boolean mayBeMapOnly) {
        boolean beforeShuffle = fault.slot() == Slot.MAPPER || fault.slot() == Slot.INPUT_FORMAT;
        boolean aboutSerializing =
                fault.problem() == Problem.NOT_WRITABLE || fault.problem() == Problem.KEY_NOT_COMPARABLE;
        // The class's own file has that one.
        return fault.problem() != Problem.NO_OVERRIDE
                && (beforeShuffle || !mayBeMapOnly)
                && !(open && aboutSerializing);
    }

    private void checkCombiner() {
        if (classes.containsKey(Slot.COMBINER)) {
            ITypeBinding combiner = classes.get(Slot.COMBINER);
            boolean divides = combiner.isFromSource()
                    && file.declarationOf(combiner).stream()
                            .flatMap(type -> Stream.of(type.getMethods()))
                            .filter(method -> method.getName().getIdentifier().equals("reduce"))
                            .anyMatch(WiringRule::dividesByACount);
            if (divides) {
                file.warn(
                        Problem.COMBINER_AVERAGES,
                        Code.arguments(calls.get(Slot.COMBINER)).get(0),
                        edits -> edits.remove(calls.get(Slot.COMBINER).getParent()),
                        combiner.getName());
            }
        }
    }

    private static boolean dividesByACount(MethodDeclaration reduce) {
        return Nodes.under(reduce, InfixExpression.class).stream()
                .filter(division -> division.getOperator() == InfixExpression.Operator.DIVIDE)
                .flatMap(division -> Nodes.under(division.getRightOperand(), SimpleName.class).stream())
                .flatMap(name -> Code.variable(name).stream())
                .flatMap(count -> Code.uses(count, reduce).stream())
                .anyMatch(use -> use.getParent()
                        .toString()
                        .replace(" ", "")
                        .matches("\\w+\\+\\+|\\+\\+\\w+|\\w+\\+=1|\\w+\\+1"));
    }

    private List<QuickFix> fixes(Fault fault) {
        Problem problem = fault.problem();
        ITypeBinding type = classes.get(fault.slot());
        return switch (problem) {
            case MAP_OUTPUT_TYPE, OUTPUT_TYPE ->
                List.of(set(fault.slot(), fault.right().name()));
            case WRONG_IMPORT ->
                fault.right().isKnown()
                        ? List.of(set(fault.slot(), fault.right().name()))
                        : List.of();
            case COMBINER_TYPE ->
                List.of(new QuickFix(
                        problem.text("fix"),
                        edits -> edits.remove(calls.get(Slot.COMBINER).getParent())));
            case NOT_INSTANTIABLE -> ClassFixes.instantiable(file, type.getTypeDeclaration());
            case KEY_NOT_COMPARABLE, KEY_HASH ->
                ClassFixes.complete(problem, type, problem == Problem.KEY_NOT_COMPARABLE, Set.of());
            case NOT_WRITABLE ->
                ClassFixes.complete(problem, type, fault.slot().name().endsWith("KEY"), Set.of());
            case INPUT_TYPE -> {
                List<QuickFix> fixes = new ArrayList<>(ClassFixes.changeInput(file, type, fault.side(), fault.right()));
                if (fault.slot() == Slot.MAPPER
                        && Part.of(type).orElseThrow().input().stream()
                                .allMatch(each -> Bindings.name(each).equals(Bindings.TEXT))) {
                    PreferredTypes.find(
                                    file.project(), "KeyValueTextInputFormat", job.isOld() ? Api.MAPRED : Api.MAPREDUCE)
                            .ifPresent(format -> fixes.add(set(Slot.INPUT_FORMAT, format)));
                }
                yield fixes;
            }
            default -> List.of();
        };
    }

    private QuickFix set(Slot slot, String type) {
        String setter = slot.setter(job.isOld());
        return new QuickFix(Messages.text("check.set", setter, Signature.getSimpleName(type)), edits -> {
            String literal = edits.type(job.creation(), type) + ".class";
            if (calls.containsKey(slot)) {
                edits.replace(Code.arguments(calls.get(slot)).get(0), literal);
            } else {
                edits.after(
                        calls.containsKey(Slot.MAPPER) ? calls.get(Slot.MAPPER) : job.creation(),
                        job.variable().getName() + "." + setter + "(" + literal + ");");
            }
        });
    }
}
