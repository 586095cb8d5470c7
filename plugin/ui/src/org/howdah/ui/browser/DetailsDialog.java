package org.howdah.ui.browser;

import java.text.DateFormat;
import java.util.stream.Collectors;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.howdah.core.files.Modes;
import org.howdah.core.files.TargetFile;
import org.howdah.protocol.FileDetails;
import org.howdah.protocol.FileEntry;
import org.howdah.ui.FormDialog;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** A file's or folder's properties, with the space that it uses and where its blocks are. */
final class DetailsDialog extends FormDialog {
    private final FileEntry entry;
    private final FileDetails details;

    private DetailsDialog(TargetFile file, FileEntry entry, FileDetails details) {
        super(Workbench.shell(), Messages.text("details.title", entry.name), file.toString());
        this.entry = entry;
        this.details = details;
    }

    static void show(TargetFile file) {
        Workbench.inBackground(Messages.text("details.title", file), monitor -> {
            FileEntry entry = file.entry(monitor);
            FileDetails details = file.remote(monitor).details(file.location());
            Workbench.later(() -> new DetailsDialog(file, entry, details).open());
        });
    }

    @Override
    protected void fill(Composite form) {
        row(form, "details.size", size(details.bytes));
        row(form, "details.space", size(details.spaceUsed));
        if (entry.folder) {
            row(
                    form,
                    "details.contents",
                    Messages.text("details.count", details.files, Math.max(0, details.folders - 1)));
        }
        row(form, "details.modified", DateFormat.getDateTimeInstance().format(entry.modified));
        row(form, "details.rights", "%s %s:%s".formatted(Modes.text(entry.mode), entry.owner, entry.group));
        if (!details.acl.isEmpty()) {
            row(form, "details.acl", String.join(", ", details.acl));
        }
        if (details.blockSize > 0) {
            row(form, "details.replication", String.valueOf(entry.replication));
            row(form, "details.blockSize", size(details.blockSize));
            Text blocks = Forms.lines(form, Messages.text("details.blocks"));
            blocks.setEditable(false);
            long listed =
                    details.blocks.stream().mapToLong(block -> block.length).sum();
            blocks.setText(details.blocks.stream()
                            .map(block -> Messages.text(
                                    "details.block",
                                    block.length,
                                    block.offset,
                                    block.hosts.isEmpty()
                                            ? Messages.text("details.lost")
                                            : String.join(", ", block.hosts)))
                            .collect(Collectors.joining("\n"))
                    + (listed < details.bytes ? Messages.text("details.moreBlocks") : ""));
        }
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, IDialogConstants.CLOSE_LABEL, true);
    }

    private static void row(Composite form, String labelKey, String value) {
        Forms.label(form, Messages.text(labelKey));
        Forms.field(new Label(form, SWT.WRAP), 2).setText(LegacyActionTools.escapeMnemonics(value));
    }

    private static String size(long bytes) {
        int unit = Math.max(0, Long.SIZE - 1 - Long.numberOfLeadingZeros(bytes)) / 10;
        return unit == 0
                ? Messages.text("details.bytes", bytes)
                : Messages.text(
                        "details.scaled",
                        "%.1f".formatted((double) bytes / (1L << 10 * unit)),
                        " KMGTPE".charAt(unit),
                        bytes);
    }
}
