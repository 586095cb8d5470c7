package org.howdah.ui.templates;

import java.util.List;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.widgets.Composite;
import org.howdah.core.templates.JobClasses;
import org.howdah.core.types.ProjectTypes;
import org.howdah.ui.Messages;

/** Chooses the drivers behind one entry point. */
final class ProgramDriverPage extends ClassPage {
    private CheckList drivers;

    ProgramDriverPage(IStructuredSelection selection) {
        super(Messages.text("class.programs"), Messages.text("class.programsHint"), selection);
    }

    @Override
    void fill(Composite form) {
        drivers = new CheckList(form, Messages.text("class.drivers"), this::check);
    }

    @Override
    void offerChoices() {
        ask(ProjectTypes::drivers, names -> drivers.show(names, names));
    }

    @Override
    Request request() {
        List<String> chosen = drivers.checked();
        return (draft, types, name) -> new JobClasses(draft, types).programDriver(name, chosen);
    }
}
