package org.howdah.ui.trial;

import java.text.NumberFormat;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.ISharedImages;
import org.howdah.core.trial.FlowWords;
import org.howdah.core.trial.Lineage;
import org.howdah.protocol.Flow;
import org.howdah.protocol.FlowRecord;
import org.howdah.protocol.Stage;
import org.howdah.ui.Banner;
import org.howdah.ui.Grid;
import org.howdah.ui.Looks;
import org.howdah.ui.Messages;

/** One previewed job: its picture, the records of the chosen stage, and how the keys are spread. */
final class FlowPage {
    final Grid<FlowRecord> records;
    private final FlowPicture picture;
    private final Banner limits;
    private final Grid<FlowRecord> heaviest;
    private final Grid<Integer> shares;
    private final SashForm tables;
    private Flow flow = new Flow();
    private Lineage lineage = new Lineage(flow);
    private Stage stage = Stage.INPUT;
    private List<FlowRecord> related = List.of();

    FlowPage(Composite parent) {
        picture = new FlowPicture(parent, this::choose);
        limits = new Banner(parent, ISharedImages.IMG_OBJS_INFO_TSK);
        tables = new SashForm(parent, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(tables);
        records = new Grid<>(
                tables,
                record -> List.of(record.stage, record.task, record.key, record.call > 0 ? record.call : record.id));
        records.column(Messages.text("flow.key"), 14, SWT.LEFT, record -> FlowWords.oneLine(record.key));
        records.column(Messages.text("flow.value"), 24, SWT.LEFT, record -> FlowWords.oneLine(record.value));
        records.column(Messages.text("flow.place"), 16, SWT.LEFT, record -> FlowWords.place(flow, record));
        records.highlight(
                record -> Collections.binarySearch(related, record, Comparator.comparingInt(each -> each.id)) >= 0);
        records.table.addListener(
                SWT.Selection, event -> trace(records.selection().stream().findFirst()));
        heaviest = new Grid<>(tables, group -> group.key);
        heaviest.column(Messages.text("flow.heaviest"), 15, SWT.LEFT, group -> FlowWords.oneLine(group.key));
        heaviest.column(Messages.text("flow.weight"), 9, SWT.RIGHT, group -> Looks.number(group.weight));
        heaviest.bar(group -> new Grid.Bar(0, (double) group.weight / flow.heaviest.get(0).weight, Looks.BLUE));
        heaviest.table.setToolTipText(Messages.text("flow.heaviestHint"));
        heaviest.table.addListener(
                SWT.Selection,
                event -> trace(heaviest.selection().stream()
                        .filter(group -> group.id >= 0)
                        .findFirst()));
        shares = new Grid<>(tables, number -> number);
        shares.column(Messages.text("flow.reducer"), 9, SWT.LEFT, String::valueOf);
        shares.column(
                Messages.text("flow.share"),
                8,
                SWT.RIGHT,
                number -> NumberFormat.getPercentInstance().format(shareOf(number)));
        shares.bar(number -> new Grid.Bar(0, shareOf(number), Looks.BLUE));
        shares.table.setToolTipText(Messages.text("flow.shareHint"));
        List.of(records, heaviest, shares).forEach(Grid::stretch);
        tables.setWeights(52, 28, 20);
    }

    Flow flow() {
        return flow;
    }

    /** The stage and the selection stay, where the job still has them. */
    void show(Flow shown) {
        flow = shown;
        lineage = new Lineage(flow);
        related = List.of();
        limits.show(String.join(" ", FlowWords.limits(flow)));
        heaviest.show(flow.heaviest);
        shares.show(IntStream.range(0, flow.shares.size()).boxed().toList());
        tables.setMaximizedControl(flow.shares.isEmpty() ? records.table : null);
        choose(flow.stages.stream().anyMatch(each -> each.stage == stage) ? stage : Stage.INPUT);
        trace(records.selection().stream().findFirst());
    }

    private void choose(Stage chosen) {
        stage = chosen;
        List<FlowRecord> rows = lineage.in(stage);
        records.show(rows);
        related.stream()
                .filter(record -> record.stage == stage)
                .findFirst()
                .ifPresent(first -> records.table.setTopIndex(Math.max(0, rows.indexOf(first) - 1)));
        picture.show(flow.stages, stage, related);
    }

    private void trace(Optional<FlowRecord> selected) {
        related = selected.map(lineage::around).orElse(List.of());
        records.table.clearAll();
        picture.show(flow.stages, stage, related);
    }

    private double shareOf(int reducer) {
        return (double) flow.shares.get(reducer)
                / Math.max(1, flow.shares.stream().mapToLong(Long::longValue).sum());
    }
}
