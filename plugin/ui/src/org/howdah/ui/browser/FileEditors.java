package org.howdah.ui.browser;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IReusableEditor;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.editors.text.EditorsUI;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Target;
import org.howdah.core.files.Location;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** Opens a target's files in the text editor, to read. */
final class FileEditors {
    private FileEditors() {}

    static void open(Target target, Location file) {
        Tasks.schedule(Messages.text("file.opening", file), monitor -> {
            FileSnapshot snapshot = FileSnapshot.read(target, file, monitor);
            Workbench.later(() -> {
                try {
                    if (snapshot.isText()) {
                        IWorkbenchPage page = Workbench.window().getActivePage();
                        editorsUnder(file).forEach(editor -> page.reuseEditor(editor, snapshot));
                        page.openEditor(snapshot, EditorsUI.DEFAULT_TEXT_EDITOR_ID);
                    } else {
                        MessageDialog.openInformation(
                                Workbench.shell(), file.name(), Messages.text("file.binary", file));
                    }
                } catch (PartInitException e) {
                    Workbench.showError(file.name(), e);
                }
            });
        });
    }

    /** After a run, no editor may go on showing the earlier result under the new one's name. */
    static void reloadUnder(Location folder) {
        for (IReusableEditor editor : editorsUnder(folder)) {
            FileSnapshot old = (FileSnapshot) editor.getEditorInput();
            IWorkbenchPage page = editor.getSite().getPage();
            Tasks.call(
                            Messages.text("file.opening", old.location()),
                            monitor -> FileSnapshot.read(old.target(), old.location(), monitor))
                    .whenComplete((current, failure) -> Workbench.later(() -> {
                        if (failure != null || !current.isText()) {
                            page.closeEditor(editor, false);
                        } else if (page.findEditor(old) == editor) {
                            page.reuseEditor(editor, current);
                        }
                    }));
        }
    }

    private static List<IReusableEditor> editorsUnder(Location location) {
        List<IReusableEditor> editors = new ArrayList<>();
        for (IEditorReference reference : Workbench.window().getActivePage().getEditorReferences()) {
            if (reference.getEditor(false) instanceof IReusableEditor editor
                    && editor.getEditorInput() instanceof FileSnapshot shown
                    && location.contains(shown.location())) {
                editors.add(editor);
            }
        }
        return editors;
    }
}
