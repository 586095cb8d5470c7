package org.howdah.ui.browser;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.actions.ActionFactory;
import org.howdah.core.files.TargetFile;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;
import org.howdah.ui.results.RemoteTextEditor;
import org.howdah.ui.results.ResultEditor;

/** The browser's menu for files and folders, and its keys. */
final class FileActions {
    private final BrowserTree tree;
    private final IViewSite site;
    private final List<IContributionItem> items = new ArrayList<>();
    private final Map<Action, Predicate<List<FileNode>>> conditions = new HashMap<>();

    FileActions(BrowserTree tree, IViewSite site) {
        this.tree = tree;
        this.site = site;
        Predicate<List<FileNode>> one = nodes -> nodes.size() == 1;
        Predicate<List<FileNode>> some = nodes -> !nodes.isEmpty();
        Predicate<List<FileNode>> writable = some.and(
                nodes -> nodes.stream().noneMatch(node -> node.file().target().readOnly()));
        Predicate<List<FileNode>> removable =
                writable.and(nodes -> nodes.stream().noneMatch(FileNode::isTop));
        add("action.open", one, nodes -> ResultEditor.open(nodes.get(0).file()));
        add(
                "action.edit",
                one.and(writable).and(nodes -> !nodes.get(0).entry().folder),
                nodes -> RemoteTextEditor.open(nodes.get(0).file(), ResultEditor.defaultCharset()));
        items.add(new Separator());
        add(
                "action.newFolder",
                one.and(writable),
                nodes -> FileChanges.makeFolder(nodes.get(0).folder()));
        add(
                "action.uploadFiles",
                one.and(writable),
                nodes -> uploadFiles(nodes.get(0).folder()));
        add(
                "action.uploadFolder",
                one.and(writable),
                nodes -> chooseLocalFolder(Messages.text(
                                "upload.choose",
                                nodes.get(0).folder().location().path()))
                        .ifPresent(folder ->
                                Transfers.copy(List.of(folder), nodes.get(0).folder())));
        add(
                "action.download",
                some,
                nodes -> chooseLocalFolder(Messages.text("download.choose"))
                        .ifPresent(folder -> Transfers.copy(files(nodes), folder)));
        items.add(new Separator());
        add(
                "action.copy",
                some,
                nodes -> PathPicker.folder(
                                site.getShell(),
                                Messages.text("copy.title"),
                                nodes.get(0).file().parent())
                        .ifPresent(folder -> Transfers.copy(files(nodes), folder)));
        add(
                "action.move",
                removable,
                nodes -> PathPicker.folder(
                                site.getShell(),
                                Messages.text("move.title"),
                                nodes.get(0).file().parent())
                        .ifPresent(folder -> FileChanges.move(files(nodes), folder)));
        bind(
                ActionFactory.RENAME,
                add(
                        "action.rename",
                        one.and(removable),
                        nodes -> FileChanges.rename(nodes.get(0).file())));
        bind(ActionFactory.DELETE, add("action.delete", removable, nodes -> FileChanges.delete(files(nodes))));
        items.add(new Separator());
        bind(
                ActionFactory.COPY,
                add(
                        "action.copyPath",
                        some,
                        nodes -> Workbench.copy(nodes.stream()
                                .map(node -> node.location().toString())
                                .collect(Collectors.joining("\n")))));
        add("action.permissions", writable, nodes -> new AttributesDialog(site.getShell(), nodes).open());
        bind(
                ActionFactory.PROPERTIES,
                add(
                        "action.properties",
                        one,
                        nodes -> DetailsDialog.show(nodes.get(0).file())));
        site.getActionBars().setGlobalActionHandler(ActionFactory.REFRESH.getId(), Workbench.action("", tree::refresh));
        tree.viewer.addSelectionChangedListener(event -> enable());
        enable();
    }

    void addTo(MenuManager menu) {
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(shown -> {
            if (!tree.selection().isEmpty()) {
                items.forEach(shown::add);
            }
            shown.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
        });
    }

    /** Leaves out what lies inside another of them, since that goes with its folder. */
    static List<TargetFile> files(List<FileNode> nodes) {
        List<TargetFile> all = nodes.stream().map(FileNode::file).distinct().toList();
        return all.stream()
                .filter(file -> all.stream()
                        .noneMatch(other -> other != file
                                && other.target().equals(file.target())
                                && other.location().contains(file.location())))
                .toList();
    }

    private Action add(String labelKey, Predicate<List<FileNode>> condition, Consumer<List<FileNode>> work) {
        Action action = Workbench.action(Messages.text(labelKey), () -> work.accept(tree.selection()));
        conditions.put(action, condition);
        items.add(new ActionContributionItem(action));
        return action;
    }

    private void bind(ActionFactory standard, Action action) {
        action.setActionDefinitionId(standard.getCommandId());
        site.getActionBars().setGlobalActionHandler(standard.getId(), action);
    }

    private void enable() {
        List<FileNode> nodes = tree.selection();
        conditions.forEach((action, condition) -> action.setEnabled(condition.test(nodes)));
    }

    private void uploadFiles(TargetFile folder) {
        FileDialog dialog = new FileDialog(site.getShell(), SWT.MULTI);
        dialog.setText(Messages.text("upload.choose", folder.location().path()));
        if (dialog.open() != null) {
            Transfers.copy(
                    Stream.of(dialog.getFileNames())
                            .map(name -> TargetFile.local(
                                    Path.of(dialog.getFilterPath()).resolve(name)))
                            .toList(),
                    folder);
        }
    }

    private Optional<TargetFile> chooseLocalFolder(String title) {
        DirectoryDialog dialog = new DirectoryDialog(site.getShell());
        dialog.setText(title);
        return Forms.choose(dialog).map(folder -> TargetFile.local(Path.of(folder)));
    }
}
