package org.howdah.tests.kit;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.templates.Template;
import org.eclipse.jface.text.templates.TemplateContext;
import org.eclipse.ui.texteditor.ITextEditor;

/** Applies editor templates, as content assist does. */
@SuppressWarnings({"restriction", "deprecation"})
public final class Snippets {
    private Snippets() {}

    /** Each comment such as {@code /*counter} in the file gives way to the template of that name. */
    public static void expandAll(ICompilationUnit unit) {
        Ui.run(() -> {
            ITextEditor editor = (ITextEditor) JavaUI.openInEditor(unit);
            IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
            Pattern mark = Pattern.compile("/\\*(\\w+)\\*/");
            for (Matcher found = mark.matcher(document.get()); found.find(); found = mark.matcher(document.get())) {
                org.eclipse.jdt.internal.ui.JavaPlugin plugin = org.eclipse.jdt.internal.ui.JavaPlugin.getDefault();
                Template template = plugin.getTemplateStore().findTemplate(found.group(1));
                document.replace(found.start(), found.group().length(), "@@");
                Position place = new Position(found.start(), 2);
                document.addPosition(place);
                TemplateContext context = ((org.eclipse.jdt.internal.corext.template.java.CompilationUnitContextType)
                                plugin.getTemplateContextRegistry().getContextType(template.getContextTypeId()))
                        .createContext(document, place, unit);
                context.setReadOnly(false);
                String text = context.evaluate(template).getString();
                document.replace(document.get().indexOf("@@"), 2, text);
            }
            editor.doSave(null);
        });
    }
}
