package org.howdah.ui.templates;

import java.util.List;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.howdah.core.templates.JobClasses;
import org.howdah.core.types.Role;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;

/** The pages for a job's input and output. */
final class FormatPages {
    private FormatPages() {}

    static final class InputPage extends TypedPage {
        InputPage(IStructuredSelection selection) {
            super(Messages.text("class.input"), Messages.text("class.inputHint"), selection);
        }

        @Override
        void fill(Composite form) {
            addType(form, Messages.text("class.value"), "Text");
        }

        @Override
        Request request() {
            String value = typed().get(0);
            return (draft, types, name) -> new JobClasses(draft, types).inputFormat(name, value);
        }
    }

    static final class OutputPage extends TypedPage {
        private Combo kind;
        private Text file;
        private Text extension;

        OutputPage(IStructuredSelection selection) {
            super(Messages.text("class.output"), Messages.text("class.outputHint"), selection);
        }

        @Override
        void fill(Composite form) {
            addFollows(form, Messages.text("class.afterReducer"), Role.REDUCER, Role.MAPPER);
            addType(form, Messages.text("class.key"), "Text");
            addType(form, Messages.text("class.value"), "LongWritable");
            kind = Forms.combo(form, Messages.text("class.writes"), SWT.READ_ONLY, 3);
            kind.setItems(Messages.text("class.categories"), Messages.text("class.oneFile"));
            kind.select(0);
            extension = Forms.text(form, Messages.text("class.extension"), 3);
            extension.setText(".txt");
            file = Forms.text(form, Messages.text("class.fileName"), 3);
            file.setText("result.txt");
            file.setEnabled(false);
            kind.addListener(SWT.Selection, event -> {
                extension.setEnabled(kind.getSelectionIndex() == 0);
                file.setEnabled(!extension.getEnabled());
                check();
            });
            List.of(file, extension).forEach(text -> text.addModifyListener(event -> check()));
        }

        @Override
        Request request() {
            List<String> typed = typed();
            String text = (file.getEnabled() ? file : extension).getText().strip();
            return file.getEnabled()
                    ? (draft, types, name) ->
                            new JobClasses(draft, types).oneFileFormat(name, typed.get(0), typed.get(1), text)
                    : (draft, types, name) ->
                            new JobClasses(draft, types).categoryFormat(name, typed.get(0), typed.get(1), text);
        }
    }
}
