package org.howdah.ui.cluster;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.handlers.HandlerUtil;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Cluster;
import org.howdah.core.cluster.Sandbox;
import org.howdah.core.cluster.SandboxTarget;
import org.howdah.core.cluster.Targets;
import org.howdah.core.library.HadoopVersion;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** The commands on targets. */
public final class TargetHandlers {
    /** The context menu that the browser and the locations view share. */
    public static final String MENU = "org.howdah.ui.targets";

    private TargetHandlers() {}

    public static void startSandbox(Sandbox sandbox) {
        Tasks.schedule(Messages.text("sandbox.start"), sandbox::start);
    }

    private static Optional<Sandbox> selectedSandbox(ExecutionEvent event) {
        return HandlerUtil.getCurrentStructuredSelection(event).getFirstElement() instanceof SandboxTarget target
                ? Optional.of(target.sandbox())
                : Optional.empty();
    }

    private static Cluster selected(ExecutionEvent event) {
        return (Cluster) HandlerUtil.getCurrentStructuredSelection(event).getFirstElement();
    }

    /** Start Sandbox. */
    public static final class Start extends AbstractHandler {
        @Override
        public @Nullable Object execute(ExecutionEvent event) {
            startSandbox(selectedSandbox(event).orElse(Sandbox.HADOOP_3));
            return null;
        }
    }

    /** Stop Sandbox. */
    public static final class Stop extends AbstractHandler {
        @Override
        public @Nullable Object execute(ExecutionEvent event) {
            selectedSandbox(event)
                    .map(List::of)
                    .orElse(List.of(Sandbox.values()))
                    .forEach(sandbox -> Tasks.schedule(Messages.text("sandbox.stop"), sandbox::stop));
            return null;
        }
    }

    /** Add Cluster. */
    public static final class Add extends AbstractHandler {
        @Override
        public @Nullable Object execute(ExecutionEvent event) {
            ClusterDialog.add(Workbench.shell(), HadoopVersion.DEFAULT);
            return null;
        }
    }

    /** Edit Cluster. */
    public static final class Edit extends AbstractHandler {
        @Override
        public @Nullable Object execute(ExecutionEvent event) {
            ClusterDialog.edit(Workbench.shell(), selected(event));
            return null;
        }
    }

    /** Remove Cluster. */
    public static final class Remove extends AbstractHandler {
        @Override
        public @Nullable Object execute(ExecutionEvent event) {
            Cluster cluster = selected(event);
            String title = Messages.text("cluster.removeTitle");
            if (MessageDialog.openConfirm(Workbench.shell(), title, Messages.text("cluster.remove", cluster.name()))) {
                Tasks.schedule(title, monitor -> Targets.remove(cluster));
            }
            return null;
        }
    }

    /** Copy Cluster. */
    public static final class Copy extends AbstractHandler {
        @Override
        public @Nullable Object execute(ExecutionEvent event) {
            Cluster cluster = selected(event);
            Workbench.compute(cluster.name(), monitor -> Targets.freeName(cluster.name()))
                    .ifPresent(name -> ClusterDialog.add(Workbench.shell(), cluster.named(name)));
            return null;
        }
    }

    /** Test Connection. */
    public static final class Check extends AbstractHandler {
        @Override
        public @Nullable Object execute(ExecutionEvent event) {
            new ConnectionDialog(
                            Workbench.shell(),
                            selected(event),
                            fixed -> Workbench.inBackground(fixed.name(), monitor -> Targets.save(fixed, false)))
                    .open();
            return null;
        }
    }

    /** Import Classic Locations. */
    public static final class Import extends AbstractHandler {
        @Override
        public @Nullable Object execute(ExecutionEvent event) {
            new ClassicImportDialog(Workbench.shell()).open();
            return null;
        }
    }
}
