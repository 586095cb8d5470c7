package org.howdah.ui.templates;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.widgets.Composite;
import org.howdah.core.types.Api;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.ProjectTypes;
import org.howdah.core.types.Role;

/** A page with key and value types, the first two of which may follow from the class before it in the job. */
abstract class TypedPage extends ClassPage {
    final List<TypeField> fields = new ArrayList<>();
    private Optional<TypeField> before = Optional.empty();
    private List<Role> rolesBefore = List.of();

    TypedPage(String title, String description, IStructuredSelection selection) {
        super(title, description, selection);
    }

    void addFollows(Composite form, String label, Role... roles) {
        rolesBefore = List.of(roles);
        TypeField field = new TypeField(form, label, this, () -> roles[0].baseIn(api()));
        before = Optional.of(field);
        field.onChange(() -> {
            String name = field.text();
            Api api = api();
            ask(types -> types.outputOf(name, api), output -> {
                if (name.equals(field.text()) && !output.isEmpty()) {
                    follow(output);
                }
            });
        });
    }

    void addType(Composite form, String label, String first) {
        TypeField field = new TypeField(form, label, this, () -> Bindings.WRITABLE);
        field.setText(first);
        fields.add(field);
    }

    List<String> typed() {
        return fields.stream().map(TypeField::text).toList();
    }

    void follow(List<String> output) {
        fields.get(0).setText(output.get(0));
        fields.get(1).setText(output.get(1));
    }

    @Override
    void offerChoices() {
        Api api = api();
        ask(ProjectTypes::writables, names -> fields.forEach(field -> field.offer(names)));
        before.ifPresent(field -> ask(
                types -> rolesBefore.stream()
                        .flatMap(role -> Stream.concat(
                                role == Role.INPUT_FORMAT ? role.usual().stream() : Stream.empty(),
                                types.parts(role, api).stream()))
                        .toList(),
                names -> {
                    field.offer(names);
                    if (!names.contains(field.text())) {
                        field.setText(
                                names.contains(selectedClass())
                                        ? selectedClass()
                                        : names.stream().findFirst().orElse(""));
                    }
                }));
    }
}
