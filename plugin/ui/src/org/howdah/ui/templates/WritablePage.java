package org.howdah.ui.templates;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.fieldassist.ContentProposalAdapter;
import org.eclipse.jface.fieldassist.IContentProposalListener;
import org.eclipse.jface.fieldassist.TextContentAdapter;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.fieldassist.ContentAssistCommandAdapter;
import org.howdah.core.templates.Field;
import org.howdah.core.templates.FieldType;
import org.howdah.core.templates.NewWritable;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;

/** Takes a Writable's fields as text, which is the quickest to type and to paste. */
final class WritablePage extends ClassPage {
    private Text fields;
    private WritableKind kind;
    private List<String> typeNames = FieldType.OFFERED;

    WritablePage(IStructuredSelection selection) {
        super(Messages.text("class.writable"), Messages.text("class.writableHint"), selection);
    }

    @Override
    void fill(Composite form) {
        fields = Forms.lines(form, Messages.text("class.fields"));
        fields.setText("String name\nlong count\n");
        fields.addModifyListener(event -> check());
        ContentAssistCommandAdapter completion = new ContentAssistCommandAdapter(
                fields,
                new TextContentAdapter(),
                (text, position) -> TypeField.proposals(typeNames, wordBeforeCaret()),
                null,
                null);
        completion.setProposalAcceptanceStyle(ContentProposalAdapter.PROPOSAL_IGNORE);
        completion.addContentProposalListener((IContentProposalListener) proposal -> {
            fields.setSelection(fields.getCaretPosition() - wordBeforeCaret().length(), fields.getCaretPosition());
            fields.insert(proposal.getContent() + " ");
        });
        Button pick = Forms.button(
                form,
                Messages.text("class.insertType"),
                () -> TypeField.browse(this, "").ifPresent(type -> {
                    fields.insert(type + " ");
                    fields.setFocus();
                }));
        GridDataFactory.swtDefaults()
                .align(SWT.END, SWT.CENTER)
                .span(Forms.columns(form), 1)
                .applyTo(pick);
        kind = new WritableKind(form, this::check);
    }

    @Override
    void offerChoices() {
        ask(
                types -> Stream.of(FieldType.OFFERED, types.writables(), types.enums())
                        .flatMap(List::stream)
                        .toList(),
                names -> typeNames = names);
    }

    @Override
    Request request() {
        String text = fields.getText();
        boolean comparable = kind.comparable.getSelection();
        boolean database = kind.database.getSelection();
        return (draft, types, name) ->
                new NewWritable(Field.parseAll(text, types, draft.api()), comparable, database).addTo(draft, name);
    }

    private String wordBeforeCaret() {
        return fields.getText().substring(0, fields.getCaretPosition()).replaceFirst("(?s)^.*[\\s;,]", "");
    }
}
