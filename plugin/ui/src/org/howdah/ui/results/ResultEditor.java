package org.howdah.ui.results;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IReusableEditor;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.howdah.core.files.Location;
import org.howdah.core.files.TargetFile;
import org.howdah.core.results.Result;
import org.howdah.protocol.Page;
import org.howdah.ui.ReadOnlyEditor;
import org.howdah.ui.Workbench;

/** Shows a file of any size and format, or a job's output folder, a page at a time. */
public final class ResultEditor extends ReadOnlyEditor implements IReusableEditor {
    private static final String ID = "org.howdah.ui.viewer";
    private ViewerBar bar;
    private PageView view;
    private StatusBar status;
    private Paging paging;
    private boolean browsing;
    private boolean shownOnce;
    private int lastMatch = -1;

    /** In a tab of its own. */
    public static void open(TargetFile file) {
        open(file, false);
    }

    /** In the tab that showed the last such file, so that clicking through a folder piles up no tabs. */
    public static void browse(TargetFile file) {
        open(file, true);
    }

    private static void open(TargetFile file, boolean browsing) {
        IWorkbenchPage page = Workbench.window().getActivePage();
        FileInput input = new FileInput.Viewed(file);
        Optional<ResultEditor> same =
                in(page).filter(editor -> editor.getEditorInput().equals(input)).findFirst();
        Optional<ResultEditor> reused = same.or(
                () -> in(page).filter(editor -> browsing && editor.browsing).findFirst());
        try {
            reused.ifPresent(editor -> page.reuseEditor(editor, input));
            if (page.openEditor(input, ID) instanceof ResultEditor editor) {
                editor.browsing = browsing && (reused.isEmpty() || editor.browsing);
            }
        } catch (PartInitException e) {
            Workbench.showError(file.name(), e);
        }
    }

    private static Stream<ResultEditor> in(IWorkbenchPage page) {
        return Stream.of(page.getEditorReferences())
                .map(reference -> reference.getEditor(false))
                .filter(ResultEditor.class::isInstance)
                .map(ResultEditor.class::cast);
    }

    /** No viewer may go on showing what a file or folder held before a change. */
    public static void reloadAround(Location changed) {
        Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
                .flatMap(window -> in(window.getActivePage()))
                .filter(editor -> changed.contains(editor.file().location())
                        || editor.file().location().contains(changed))
                .forEach(editor -> editor.paging.reload());
    }

    /** Eclipse's own setting. */
    public static String defaultCharset() {
        return ResourcesPlugin.getEncoding();
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) {
        setSite(site);
        setInput(input);
    }

    @Override
    public void setInput(IEditorInput input) {
        setInputWithNotify(input);
        setPartName(input.getName());
        if (paging != null) {
            shownOnce = false;
            bar.setMode(ViewerBar.Mode.TEXT);
            paging.switchTo(file());
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        bar = new ViewerBar(parent, this::modeChanged, () -> paging.reload(), this::find);
        view = new PageView(parent);
        status = new StatusBar(parent);
        paging = new Paging(file(), bar, this::show, status);
        status.addButtons(
                paging,
                () -> RemoteTextEditor.open(file(), bar.charset()),
                this::doSaveAs,
                () -> paging.result().ifPresent(result -> ResultActions.compare(result, bar.charset())));
        IHandlerService handlers = getSite().getService(IHandlerService.class);
        Map.<String, Runnable>of(
                        IWorkbenchCommandConstants.FILE_REFRESH,
                        paging::reload,
                        IWorkbenchCommandConstants.EDIT_FIND_AND_REPLACE,
                        bar::focusFind,
                        IWorkbenchCommandConstants.EDIT_COPY,
                        view::copy)
                .forEach((command, work) ->
                        handlers.activateHandler(command, new ActionHandler(Workbench.action("", work))));
        parent.addDisposeListener(event -> paging.close());
        paging.reload();
    }

    @Override
    public void setFocus() {
        view.setFocus();
    }

    @Override
    public boolean isSaveAsAllowed() {
        return true;
    }

    @Override
    public void doSaveAs() {
        paging.result().ifPresent(result -> ResultActions.save(result, bar.charset()));
    }

    private TargetFile file() {
        return ((FileInput) getEditorInput()).file;
    }

    private void modeChanged() {
        if (paging.isHex() != (bar.mode() == ViewerBar.Mode.HEX)) {
            paging.reload();
        } else {
            show();
        }
    }

    private void show() {
        Page page = paging.page();
        Optional<Result> result = paging.result();
        if (paging.isHex()) {
            bar.setMode(ViewerBar.Mode.HEX);
        } else if (!shownOnce
                && result.filter(found -> found.isFolder() || !(page.columns.isEmpty() || page.format.equals("hex")))
                        .isPresent()) {
            bar.setMode(ViewerBar.Mode.TABLE);
        }
        shownOnce |= result.isPresent();
        if (bar.mode() == ViewerBar.Mode.TABLE && result.isPresent()) {
            view.showTable(page, result.get(), bar.separator());
        } else {
            view.showText(page);
        }
        lastMatch = -1;
        if (paging.jumpedToEnd()) {
            view.showLastRow();
        }
        status.describe(paging);
    }

    private void find(String wanted) {
        int match = wanted.isEmpty() ? -1 : view.find(wanted, lastMatch + 1);
        if (match >= 0) {
            lastMatch = match;
        } else if (!wanted.isEmpty()) {
            paging.find(wanted, () -> lastMatch = Math.max(0, view.find(wanted, 0)));
        }
    }
}
