package org.howdah.ui.results;

import org.howdah.core.files.TargetFile;
import org.howdah.core.results.EditedFile;
import org.howdah.ui.TransientInput;

/** A target's file or folder in an editor. */
abstract class FileInput extends TransientInput {
    final TargetFile file;

    FileInput(TargetFile file) {
        this.file = file;
    }

    /** For the viewer. */
    static final class Viewed extends FileInput {
        Viewed(TargetFile file) {
            super(file);
        }
    }

    /** For the text editor. */
    static final class Edited extends FileInput {
        final EditedFile content;

        Edited(EditedFile content) {
            super(content.file());
            this.content = content;
        }
    }

    @Override
    public String getName() {
        return file.name().isEmpty() ? "/" : file.name();
    }

    @Override
    public String getToolTipText() {
        return file.toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FileInput input
                && getClass() == input.getClass()
                && file.location().equals(input.file.location())
                && file.target().id().equals(input.file.target().id());
    }

    @Override
    public int hashCode() {
        return file.location().hashCode();
    }
}
