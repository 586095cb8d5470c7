package org.howdah.ui.templates;

import java.util.List;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.howdah.core.templates.JobClasses;
import org.howdah.core.types.Role;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;

/** The pages for the classes that a task runs, and for a whole job. */
final class TaskPages {
    private TaskPages() {}

    static final class MapperPage extends TypedPage {
        MapperPage(IStructuredSelection selection) {
            super(Messages.text("class.mapper"), Messages.text("class.mapperHint"), selection);
        }

        @Override
        void fill(Composite form) {
            addFollows(form, Messages.text("class.inputFormat"), Role.INPUT_FORMAT);
            addType(form, Messages.text("class.keyIn"), "LongWritable");
            addType(form, Messages.text("class.valueIn"), "Text");
            addType(form, Messages.text("class.keyOut"), "Text");
            addType(form, Messages.text("class.valueOut"), "LongWritable");
        }

        @Override
        Request request() {
            List<String> typed = typed();
            return (draft, types, name) -> new JobClasses(draft, types).mapper(name, typed);
        }
    }

    static final class ReducerPage extends TypedPage {
        private Button combiner;

        ReducerPage(IStructuredSelection selection) {
            super(Messages.text("class.reducer"), Messages.text("class.reducerHint"), selection);
        }

        @Override
        void fill(Composite form) {
            addFollows(form, Messages.text("class.afterMapper"), Role.MAPPER);
            addType(form, Messages.text("class.keyIn"), "Text");
            addType(form, Messages.text("class.valueIn"), "LongWritable");
            addType(form, Messages.text("class.keyOut"), "Text");
            addType(form, Messages.text("class.valueOut"), "LongWritable");
            combiner = Forms.checkBox(form, Messages.text("class.combiner"));
            combiner.addListener(SWT.Selection, event -> {
                fields.subList(2, 4).forEach(field -> field.setEnabled(!combiner.getSelection()));
                mirror();
            });
            fields.subList(0, 2).forEach(field -> field.onChange(this::mirror));
        }

        @Override
        void follow(List<String> output) {
            // Output types that the user chose stay.
            for (int i = 0; i < 2; i++) {
                if (fields.get(i + 2).text().equals(fields.get(i).text())) {
                    fields.get(i + 2).setText(output.get(i));
                }
            }
            super.follow(output);
        }

        @Override
        Request request() {
            List<String> typed = typed();
            return combiner.getSelection()
                    ? (draft, types, name) -> new JobClasses(draft, types).combiner(name, typed.get(0), typed.get(1))
                    : (draft, types, name) -> new JobClasses(draft, types).reducer(name, typed);
        }

        private void mirror() {
            if (combiner.getSelection()) {
                fields.get(2).setText(fields.get(0).text());
                fields.get(3).setText(fields.get(1).text());
            }
        }
    }

    static final class PartitionerPage extends TypedPage {
        PartitionerPage(IStructuredSelection selection) {
            super(Messages.text("class.partitioner"), Messages.text("class.partitionerHint"), selection);
        }

        @Override
        void fill(Composite form) {
            addFollows(form, Messages.text("class.afterMapper"), Role.MAPPER);
            addType(form, Messages.text("class.key"), "Text");
            addType(form, Messages.text("class.value"), "LongWritable");
        }

        @Override
        Request request() {
            List<String> typed = typed();
            return (draft, types, name) -> new JobClasses(draft, types).partitioner(name, typed.get(0), typed.get(1));
        }
    }

    static final class JobPage extends TypedPage {
        JobPage(IStructuredSelection selection) {
            super(Messages.text("class.job"), Messages.text("class.jobHint"), selection);
        }

        @Override
        void fill(Composite form) {
            addType(form, Messages.text("class.mapKey"), "Text");
            addType(form, Messages.text("class.mapValue"), "LongWritable");
            addType(form, Messages.text("class.keyOut"), "Text");
            addType(form, Messages.text("class.valueOut"), "LongWritable");
        }

        @Override
        Request request() {
            List<String> typed = typed();
            return (draft, types, name) -> new JobClasses(draft, types).job(name, typed);
        }
    }
}
