package org.howdah.core.cli;

import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.howdah.core.Messages;
import org.howdah.core.trial.FlowWords;
import org.howdah.core.trial.Lineage;
import org.howdah.core.trial.TrialListener;
import org.howdah.protocol.Flow;
import org.howdah.protocol.FlowRecord;
import org.howdah.protocol.FlowStage;
import org.howdah.protocol.Stage;

/** Prints a preview's stages and records, once the program's own output has ended. */
@NonNullByDefault({})
final class FlowPrinter implements TrialListener {
    private final List<Flow> flows = new CopyOnWriteArrayList<>();

    @Override
    public void flow(Flow flow) {
        flows.add(flow);
    }

    void print(PrintStream out) {
        for (Flow flow : flows) {
            out.println(FlowWords.oneLine(FlowWords.title(flow)));
            FlowWords.limits(flow).forEach(out::println);
            Lineage lineage = new Lineage(flow);
            for (FlowStage stage : flow.stages) {
                String types = FlowWords.types(stage);
                out.printf(
                        "%n%s: %s%s, %s%n",
                        FlowWords.name(stage.stage),
                        FlowWords.classes(stage),
                        types.isEmpty() ? "" : " <" + types + ">",
                        FlowWords.count(stage));
                for (FlowRecord record : lineage.in(stage.stage)) {
                    String place = FlowWords.place(flow, record);
                    out.println("  " + (place.isEmpty() ? "" : "[" + place + "] ")
                            + FlowWords.oneLine(
                                    stage.stage == Stage.OUTPUT ? record.value : record.key + "\t" + record.value));
                }
            }
            if (!flow.shares.isEmpty()) {
                out.printf("%n%s%n", Messages.text("flow.heaviest"));
                flow.heaviest.forEach(group -> out.println("  " + FlowWords.oneLine(group.key) + "\t" + group.weight));
                out.printf("%n%s%n", Messages.text("flow.shares"));
                IntStream.range(0, flow.shares.size())
                        .forEach(number ->
                                out.println("  " + FlowWords.reducer(number) + "\t" + flow.shares.get(number)));
            }
            out.println();
        }
    }
}
