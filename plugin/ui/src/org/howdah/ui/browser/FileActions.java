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
    private static final Predicate<List<FileNode>> ONE = nodes -> nodes.size() == 1;
    private static final Predicate<List<FileNode>> SOME = nodes -> !nodes.isEmpty();
    private static final Predicate<List<FileNode>> WRITABLE = SOME.and(
            nodes -> nodes.stream().noneMatch(node -> node.file().target().readOnly()));
    private static final Predicate<List<FileNode>> REMOVABLE =
            WRITABLE.and(nodes -> nodes.stream().noneMatch(FileNode::isTop));

    private final BrowserTree tree;
    private final IViewSite site;
    private final List<IContributionItem> items = new ArrayList<>();
    private final Map<Action, Predicate<List<FileNode>>> conditions = new HashMap<>();

    FileActions(BrowserTree tree, IViewSite site) {
        this.tree = tree;
        this.site = site;

        addOpeners();
        addTransfers();
        addChanges();
        addFacts();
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

    private void addOpeners() {
        add("action.open", ONE, nodes -> ResultEditor.open(nodes.get(0).file()));
        add(
                "action.edit",
                ONE.and(WRITABLE).and(nodes -> !nodes.get(0).entry().folder),
                nodes -> RemoteTextEditor.open(nodes.get(0).file(), ResultEditor.defaultCharset()));
    }

    private void addTransfers() {
        items.add(new Separator());
        add(
                "action.newFolder",
                ONE.and(WRITABLE),
                nodes -> FileChanges.makeFolder(nodes.get(0).folder()));
        add(
                "action.uploadFiles",
                ONE.and(WRITABLE),
                nodes -> uploadFiles(nodes.get(0).folder()));
        add(
                "action.uploadFolder",
                ONE.and(WRITABLE),
                nodes -> chooseLocalFolder(Messages.text(
                                "upload.choose",
                                nodes.get(0).folder().location().path()))
                        .ifPresent(folder ->
                                Transfers.copy(List.of(folder), nodes.get(0).folder())));
        add(
                "action.download",
                SOME,
                nodes -> chooseLocalFolder(Messages.text("download.choose"))
                        .ifPresent(folder -> Transfers.copy(files(nodes), folder)));
    }

    private void addChanges() {
        items.add(new Separator());
        add(
                "action.copy",
                SOME,
                nodes -> PathPicker.folder(
                                site.getShell(),
                                Messages.text("copy.title"),
                                nodes.get(0).file().parent())
                        .ifPresent(folder -> Transfers.copy(files(nodes), folder)));
        add(
                "action.move",
                REMOVABLE,
                nodes -> PathPicker.folder(
                                site.getShell(),
                                Messages.text("move.title"),
                                nodes.get(0).file().parent())
                        .ifPresent(folder -> FileChanges.move(files(nodes), folder)));
        bind(
                ActionFactory.RENAME,
                add(
                        "action.rename",
                        ONE.and(REMOVABLE),
                        nodes -> FileChanges.rename(nodes.get(0).file())));
        bind(ActionFactory.DELETE, add("action.delete", REMOVABLE, nodes -> FileChanges.delete(files(nodes))));
    }

    private void addFacts() {
        items.add(new Separator());
        bind(
                ActionFactory.COPY,
                add(
                        "action.copyPath",
                        SOME,
                        nodes -> Workbench.copy(nodes.stream()
                                .map(node -> node.location().toString())
                                .collect(Collectors.joining("\n")))));
        add("action.permissions", WRITABLE, nodes -> new AttributesDialog(site.getShell(), nodes).open());
        bind(
                ActionFactory.PROPERTIES,
                add(
                        "action.properties",
                        ONE,
                        nodes -> DetailsDialog.show(nodes.get(0).file())));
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
