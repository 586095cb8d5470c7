package org.howdah.ui.results;

import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.howdah.core.files.TargetFile;
import org.howdah.core.results.EditedFile;

/** A target's file or folder in an editor. It is not opened again after a restart, which would contact its cluster. */
abstract class FileInput extends PlatformObject implements IEditorInput {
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
    public boolean exists() {
        return false;
    }

    @Override
    public @Nullable ImageDescriptor getImageDescriptor() {
        return null;
    }

    @Override
    public @Nullable IPersistableElement getPersistable() {
        return null;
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
