package org.howdah.core.files;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.howdah.core.Howdah;
import org.howdah.core.Messages;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.BridgeCallbacks;
import org.howdah.core.cluster.BridgeProcess;
import org.howdah.protocol.Bridge;
import org.howdah.protocol.CopyOrder;

/** Carries out a plan, several files at a time. Each file is whole under its final name, or not there. */
public final class Transfer {
    private static final int PARALLEL = 8;
    private static final int TICKS = 1000;
    /** What a file costs beside its bytes, for the progress bar. */
    private static final long FILE_BYTES = 1 << 19;

    private static final long STOP_SECONDS = 5;

    private final TransferPlan plan;
    private final String user;
    private final AtomicLong done = new AtomicLong();
    private final Map<CompletableFuture<Void>, TargetFile> drafts = new LinkedHashMap<>();

    /** An empty user is the one who is logged in. */
    public Transfer(TransferPlan plan, String user) {
        this.plan = plan;
        this.user = user;
    }

    /** A file that exists is replaced or skipped. */
    public void run(boolean replace, IProgressMonitor monitor) throws CoreException {
        List<TransferPlan.Item> items =
                plan.files.stream().filter(item -> replace || !item.exists()).toList();
        long total = items.stream().mapToLong(item -> item.size() + FILE_BYTES).sum();
        SubMonitor progress = SubMonitor.convert(monitor, TICKS);
        AtomicLong shown = new AtomicLong();
        Runnable report = () -> {
            long ticks = Math.min(TICKS, done.get() * TICKS / total);
            progress.worked((int) (ticks - shown.getAndSet(ticks)));
        };
        for (TargetFile folder : plan.emptyFolders) {
            FileTree.at(folder.location(), folder.target(), user, monitor).makeFolders(folder.location());
        }
        for (List<TransferPlan.Item> group : items.stream()
                .collect(Collectors.groupingBy(item -> item.source().target(), LinkedHashMap::new, Collectors.toList()))
                .values()) {
            copy(group, report, progress);
        }
    }

    /** The items come from one target. */
    private void copy(List<TransferPlan.Item> items, Runnable report, IProgressMonitor monitor) throws CoreException {
        TargetFile from = items.get(0).source();
        TargetFile to = items.get(0).destination();
        BridgeProcess writer = (to.location().isLocal() ? from : to).bridge(monitor);
        BridgeProcess reader = from.location().isLocal() ? writer : from.bridge(monitor);
        Bridge bridge = writer.remote(monitor);
        try (BridgeProcess.Hold writing = writer.hold();
                BridgeProcess.Hold reading = reader.hold();
                BridgeCallbacks.Ticket ticket = writer.callbacks().onCopied(done::addAndGet)) {
            try {
                for (TransferPlan.Item item : items) {
                    monitor.subTask(item.destination().name());
                    TargetFile draft = draftOf(item);
                    CopyOrder order = order(item, draft, ticket.id());
                    if (reader != writer) {
                        order.source = reader.call(
                                remote -> remote.offer(
                                        user, item.source().location().uri()),
                                monitor);
                        order.invited = true;
                    }
                    drafts.put(bridge.copy(order), draft);
                    awaitAllBut(PARALLEL - 1, report, monitor);
                }
                awaitAllBut(0, report, monitor);
            } finally {
                if (!drafts.isEmpty()) {
                    stop(bridge, ticket.id());
                }
            }
        }
    }

    private static TargetFile draftOf(TransferPlan.Item item) throws CoreException {
        TargetFile folder = item.destination().parent();
        if (folder.location().isLocal()) {
            new LocalDisk().makeFolders(folder.location());
        }
        return folder.resolve(".howdah-" + UUID.randomUUID());
    }

    private CopyOrder order(TransferPlan.Item item, TargetFile draft, String ticket) {
        CopyOrder order = new CopyOrder();
        order.ticket = ticket;
        order.user = user;
        order.source = item.source().location().uri();
        order.draft = draft.location().uri();
        order.destination = item.destination().location().uri();
        order.mode = item.mode();
        order.replace = item.exists();
        return order;
    }

    private void awaitAllBut(int count, Runnable report, IProgressMonitor monitor) throws CoreException {
        while (drafts.size() > count) {
            Tasks.await(
                    CompletableFuture.anyOf(drafts.keySet().toArray(CompletableFuture<?>[]::new))
                            .completeOnTimeout(this, 100, TimeUnit.MILLISECONDS),
                    monitor);
            for (CompletableFuture<Void> copy : List.copyOf(drafts.keySet())) {
                if (copy.isDone()) {
                    Tasks.await(copy.copy(), monitor);
                    drafts.remove(copy);
                    done.addAndGet(FILE_BYTES);
                }
            }
            report.run();
        }
    }

    /** The bridge removes its drafts itself, unless it has died. */
    private void stop(Bridge bridge, String ticket) {
        bridge.stopCopies(ticket);
        CompletableFuture.allOf(drafts.keySet().toArray(CompletableFuture<?>[]::new))
                .exceptionally(failure -> null)
                .completeOnTimeout(null, STOP_SECONDS, TimeUnit.SECONDS)
                .join();
        drafts.forEach((copy, draft) -> {
            if (copy.handle((whole, failure) -> failure instanceof IOException).getNow(false) && !Howdah.isStopping()) {
                Tasks.call(Messages.text("transfer.tidying", draft), monitor -> {
                    FileTree.at(draft.location(), draft.target(), user, monitor).delete(draft.location());
                    return draft;
                });
            }
        });
    }
}
