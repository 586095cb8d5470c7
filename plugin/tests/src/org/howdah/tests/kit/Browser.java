package org.howdah.tests.kit;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.texteditor.ITextEditor;

/** The HDFS Browser, as a user sees it. */
public final class Browser {
    private static final String ID = "org.howdah.ui.browser";

    private Browser() {}

    /** The names under the selected row. */
    public static List<String> selectedFolder() {
        return Ui.call(() -> Stream.of(tree().getSelection())
                .flatMap(item -> Stream.of(item.getItems()))
                .map(TreeItem::getText)
                .toList());
    }

    public static CompletableFuture<Void> nextSelection() {
        CompletableFuture<Void> selected = new CompletableFuture<>();
        Ui.run(() -> Ui.page()
                .findView(ID)
                .getSite()
                .getSelectionProvider()
                .addSelectionChangedListener(event -> selected.complete(null)));
        return selected;
    }

    /** Double-clicks a file under the selected folder, and returns what the editor shows. */
    public static String open(String name) {
        Await.until(name + " in the browser", () -> selectedFolder().contains(name));
        Ui.run(() -> doubleClick(child(tree().getSelection()[0].getItems(), name)));
        Await.idle();
        return editorText();
    }

    public static String editorText() {
        return Ui.call(() -> {
            ITextEditor editor = (ITextEditor) Ui.page().getActiveEditor();
            return editor.getDocumentProvider()
                    .getDocument(editor.getEditorInput())
                    .get();
        });
    }

    /** Expands the rows of a path, selects the last, and returns the names under it. */
    public static List<String> expand(String... path) {
        for (int depth = 1; depth <= path.length; depth++) {
            List<String> row = List.of(path).subList(0, depth);
            Await.idle();
            Ui.run(() -> {
                if (!item(row).getExpanded()) {
                    doubleClick(item(row));
                }
                tree().setSelection(item(row));
            });
        }
        Await.idle();
        return selectedFolder();
    }

    public static void doubleClick(String... path) {
        Ui.start(() -> doubleClick(item(List.of(path))));
        Ui.run(() -> {});
    }

    public static void select(String name) {
        Await.idle();
        Ui.run(() -> {
            Ui.page().getWorkbenchWindow().getShell().forceActive();
            Ui.page().showView(ID);
            tree().setSelection(item(List.of(name)));
            tree().notifyListeners(SWT.Selection, new Event());
        });
    }

    private static TreeItem item(List<String> path) {
        TreeItem item = child(tree().getItems(), path.get(0));
        for (String name : path.subList(1, path.size())) {
            item = child(item.getItems(), name);
        }
        return item;
    }

    private static TreeItem child(TreeItem[] items, String name) {
        return Stream.of(items)
                .filter(item -> item.getText().startsWith(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + name + " among "
                        + Stream.of(items).map(TreeItem::getText).toList()));
    }

    private static void doubleClick(TreeItem item) {
        Event event = new Event();
        event.item = item;
        tree().setSelection(item);
        tree().notifyListeners(SWT.DefaultSelection, event);
    }

    private static Tree tree() {
        return ((TreeViewer) Ui.page().findView(ID).getSite().getSelectionProvider()).getTree();
    }
}
