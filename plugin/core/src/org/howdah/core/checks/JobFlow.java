package org.howdah.core.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Part;
import org.howdah.core.types.Role;
import org.howdah.protocol.Slot;

/** Follows the types along a job, whether its classes are known from source or from its configuration. */
final class JobFlow {
    /** For a number of reducers that is not known, and probably not 0. */
    static final int SOME = -1;

    private static final List<Slot> MAP_OUTPUT = List.of(Slot.MAP_KEY, Slot.MAP_VALUE);
    private static final List<Slot> JOB_OUTPUT = List.of(Slot.OUTPUT_KEY, Slot.OUTPUT_VALUE);

    private final Map<Slot, ITypeBinding> classes;
    private final Set<Slot> unknown;
    private final int reducers;
    private final List<Fault> faults = new ArrayList<>();

    /** A slot that is in neither has Hadoop's default. */
    JobFlow(Map<Slot, ITypeBinding> classes, Set<Slot> unknown, int reducers) {
        this.classes = classes;
        this.unknown = unknown;
        this.reducers = reducers;
    }

    List<Fault> faults() {
        List<Datum> last =
                pass(Slot.MAPPER, Role.MAPPER, pass(Slot.INPUT_FORMAT, Role.INPUT_FORMAT, Datum.OFFSET_AND_LINE));
        if (reducers != 0) {
            last = pass(Slot.REDUCER, Role.REDUCER, shuffle(last));
        }
        pass(Slot.OUTPUT_FORMAT, Role.OUTPUT_FORMAT, last);
        if (classes.containsKey(Slot.OUTPUT_FORMAT)
                && Bindings.name(classes.get(Slot.OUTPUT_FORMAT)).endsWith(".SequenceFileOutputFormat")) {
            for (int side = 0; side < 2; side++) {
                requireDeclared(
                        Problem.OUTPUT_TYPE, JOB_OUTPUT.get(side), declared(side, JOB_OUTPUT), last.get(side), side);
            }
        }
        return faults;
    }

    /** Why Hadoop cannot make an instance; empty where it can. */
    static Optional<String> obstacle(ITypeBinding type) {
        // A library's private constructors cannot be seen from here.
        String variant = Bindings.isAbstract(type)
                ? "abstract"
                : Bindings.isInner(type)
                        ? "inner"
                        : type.isFromSource()
                                        && !type.isEnum()
                                        && Bindings.emptyConstructor(type).isEmpty()
                                ? "constructor"
                                : "";
        return Optional.of(variant).filter(text -> !text.isEmpty());
    }

    private List<Datum> shuffle(List<Datum> mapped) {
        List<Datum> shuffled = new ArrayList<>();
        for (int side = 0; side < 2; side++) {
            Datum declared = declared(side, isSet(MAP_OUTPUT.get(side)) ? MAP_OUTPUT : JOB_OUTPUT);
            Slot slot = isSet(MAP_OUTPUT.get(side)) ? MAP_OUTPUT.get(side) : JOB_OUTPUT.get(side);
            boolean right =
                    requireDeclared(Problem.MAP_OUTPUT_TYPE, MAP_OUTPUT.get(side), declared, mapped.get(side), side);
            shuffled.add(right && declared.isKnown() && mapped.get(side).isKnown() ? declared : mapped.get(side));
            if (right && declared.binding().isPresent() && mapped.get(side).isKnown()) {
                checkShuffled(slot, declared, side);
            }
        }
        List<Datum> combined = pass(Slot.COMBINER, Role.REDUCER, shuffled);
        if (shuffled.get(0).excludes(combined.get(0)) || shuffled.get(1).excludes(combined.get(1))) {
            add(
                    Problem.COMBINER_TYPE,
                    Slot.COMBINER,
                    true,
                    classes.get(Slot.COMBINER).getName(),
                    combined.get(0),
                    combined.get(1),
                    shuffled.get(0),
                    shuffled.get(1));
        }
        // With one reducer the newer API never makes the partitioner.
        if (reducers != 1) {
            pass(Slot.PARTITIONER, Role.PARTITIONER, shuffled);
        }
        requireInstance(Slot.SORTING);
        requireInstance(Slot.GROUPING);
        return shuffled;
    }

    private void checkShuffled(Slot slot, Datum datum, int side) {
        ITypeBinding type = datum.binding().orElseThrow().getTypeDeclaration();
        if (!datum.is(Bindings.WRITABLE)) {
            add(
                    datum.toString().equals("Text") ? Problem.WRONG_IMPORT : Problem.NOT_WRITABLE,
                    slot,
                    true,
                    datum.name());
        } else if (side == 0 && !datum.is(Bindings.COMPARABLE) && !isSet(Slot.SORTING)) {
            add(Problem.KEY_NOT_COMPARABLE, slot, true, datum);
        } else if (requireInstance(slot)
                && side == 0
                && reducers != 1
                && !isSet(Slot.PARTITIONER)
                && !datum.is(Bindings.NULL)
                && !Bindings.overrides(type, "hashCode", 0)) {
            // One task that refills one key object is right by luck.
            add(Problem.KEY_HASH, slot, false, datum);
        }
    }

    /** What comes out of a slot's class, after checking what goes in. */
    private List<Datum> pass(Slot slot, Role role, List<Datum> given) {
        if (!classes.containsKey(slot)) {
            return unknown.contains(slot) ? Datum.NEITHER : given;
        }
        Optional<Part> found = Part.of(classes.get(slot), role);
        if (!requireInstance(slot) || found.isEmpty() || found.get().arguments().isEmpty()) {
            return Datum.NEITHER;
        }
        Part part = found.get();
        TaskCode code = new TaskCode(part);
        boolean task = role == Role.MAPPER || role == Role.REDUCER;
        if (task && code.isIdentity()) {
            code.strayMethod()
                    .ifPresent(method -> add(
                            Problem.NO_OVERRIDE,
                            slot,
                            true,
                            part.type().getName(),
                            method.getName(),
                            code.methodName()));
            return code.strayMethod().isPresent() ? Datum.NEITHER : given;
        }
        checkInput(slot, code, given);
        return output(code, task, given);
    }

    private static List<Datum> output(TaskCode code, boolean task, List<Datum> given) {
        Part part = code.part();
        List<Datum> output = new ArrayList<>();
        for (ITypeBinding type : part.output()) {
            boolean silent = task && (!code.writes() || code.writesNull(output.size()));
            output.add(
                    silent
                            ? Datum.UNKNOWN
                            : type.isTypeVariable() && part.input().contains(type)
                                    ? given.get(part.input().indexOf(type))
                                    : Datum.of(type));
        }
        return output;
    }

    private void checkInput(Slot slot, TaskCode code, List<Datum> given) {
        Part part = code.part();
        for (int side = 0; side < part.input().size(); side++) {
            Datum wanted = Datum.of(part.input().get(side));
            if (given.get(side).excludes(wanted) && wanted.excludes(given.get(side))) {
                // A task's own run need not call map or reduce.
                boolean certain = !code.replacesRun()
                        && (side == 0 || code.readsValues())
                        && (part.role() != Role.PARTITIONER || reducers > 1);
                faults.add(new Fault(
                        Problem.INPUT_TYPE,
                        slot,
                        certain,
                        Problem.INPUT_TYPE.text(
                                side == 0 ? "key" : "value", part.type().getName(), wanted, given.get(side)),
                        side,
                        given.get(side)));
            }
        }
    }

    private boolean requireDeclared(Problem problem, Slot slot, Datum declared, Datum written, int side) {
        if (declared.excludes(written)
                && declared.toString().equals("Text")
                && written.name().equals(Bindings.TEXT)) {
            faults.add(new Fault(
                    Problem.WRONG_IMPORT,
                    slot,
                    true,
                    Problem.WRONG_IMPORT.text("found", declared.name()),
                    side,
                    written));
        } else if (declared.excludes(written)) {
            faults.add(new Fault(
                    problem, slot, true, problem.text(side == 0 ? "key" : "value", written, declared), side, written));
        }
        return !declared.excludes(written);
    }

    private boolean requireInstance(Slot slot) {
        Optional<String> obstacle = Optional.ofNullable(classes.get(slot))
                .map(ITypeBinding::getTypeDeclaration)
                .flatMap(JobFlow::obstacle);
        obstacle.ifPresent(variant -> faults.add(new Fault(
                Problem.NOT_INSTANTIABLE,
                slot,
                slot != Slot.PARTITIONER || reducers > 1,
                Problem.NOT_INSTANTIABLE.text(variant, classes.get(slot).getName()))));
        return obstacle.isEmpty();
    }

    private Datum declared(int side, List<Slot> slots) {
        Slot slot = slots.get(side);
        return classes.containsKey(slot)
                ? Datum.of(classes.get(slot))
                : unknown.contains(slot) ? Datum.UNKNOWN : Datum.OFFSET_AND_LINE.get(side);
    }

    private boolean isSet(Slot slot) {
        return classes.containsKey(slot) || unknown.contains(slot);
    }

    private void add(Problem problem, Slot slot, boolean certain, Object... arguments) {
        faults.add(new Fault(problem, slot, certain, problem.text("found", arguments)));
    }
}
