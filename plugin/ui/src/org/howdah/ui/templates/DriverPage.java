package org.howdah.ui.templates;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.widgets.Composite;
import org.howdah.core.templates.NewDriver;
import org.howdah.core.types.Api;
import org.howdah.core.types.Role;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;

/** Chooses a job's classes. */
final class DriverPage extends ClassPage {
    private final Map<TypeField, Role> fields = new LinkedHashMap<>();
    private TypeField mapper;
    private TypeField reducer;
    private TypeField inputFormat;

    DriverPage(IStructuredSelection selection) {
        super(Messages.text("class.driver"), Messages.text("class.driverHint"), selection);
    }

    @Override
    void fill(Composite form) {
        inputFormat = add(form, Messages.text("class.inputFormat"), Role.INPUT_FORMAT);
        mapper = add(form, Messages.text("class.afterMapper"), Role.MAPPER);
        add(form, Messages.text("class.combinerClass"), Role.REDUCER);
        add(form, Messages.text("class.partitionerClass"), Role.PARTITIONER);
        reducer = add(form, Messages.text("class.reducerClass"), Role.REDUCER);
        Forms.hint(form, Messages.text("class.mapOnly"));
        add(form, Messages.text("class.outputFormat"), Role.OUTPUT_FORMAT)
                .setText(Role.OUTPUT_FORMAT.usual().get(0));
        inputFormat.setText(Role.INPUT_FORMAT.usual().get(0));
        mapper.onChange(this::proposeNeighbours);
    }

    @Override
    void offerChoices() {
        Api api = api();
        fields.forEach((field, role) -> ask(types -> types.parts(role, api), own -> {
            field.offer(Stream.concat(own.stream(), role.usual().stream()).toList());
            if (field == mapper && !own.contains(field.text())) {
                field.setText(
                        own.contains(selectedClass())
                                ? selectedClass()
                                : own.stream().findFirst().orElse(""));
            }
        }));
    }

    @Override
    Request request() {
        List<String> names = fields.keySet().stream().map(TypeField::text).toList();
        return new NewDriver(names.get(0), names.get(1), names.get(2), names.get(3), names.get(4), names.get(5))::addTo;
    }

    private TypeField add(Composite form, String label, Role role) {
        TypeField field = new TypeField(form, label, this, () -> role.baseIn(api()));
        fields.put(field, role);
        return field;
    }

    private void proposeNeighbours() {
        String name = mapper.text();
        Api api = api();
        ask(types -> NewDriver.around(name, types, api), proposal -> {
            if (name.equals(mapper.text())) {
                inputFormat.setText(proposal.inputFormat());
                reducer.setText(proposal.reducer());
            }
        });
    }
}
