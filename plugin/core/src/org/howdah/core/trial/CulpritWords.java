package org.howdah.core.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.howdah.core.Messages;
import org.howdah.protocol.Culprit;

/** Tells of the record at which a replayed task fails. */
public final class CulpritWords {
    private CulpritWords() {}

    public static String of(Culprit culprit) {
        if (culprit.number == 0) {
            return Messages.text("replay.outside");
        }
        if (culprit.unread) {
            return Messages.text("replay.unread", culprit.number, culprit.file);
        }
        List<String> lines = new ArrayList<>();
        lines.add(
                culprit.file.isEmpty()
                        ? Messages.text("replay.atCall", culprit.className, culprit.number)
                        : Messages.text("replay.atRecord", culprit.number));
        if (!culprit.file.isEmpty()) {
            lines.add(Messages.text("replay.file", culprit.file));
        }
        if (culprit.offset >= 0) {
            lines.add(Messages.text("replay.offset", culprit.offset));
        }
        lines.add(Messages.text("replay.key", culprit.key));
        lines.add(Messages.text("replay.value", culprit.value));
        return lines.stream().map(FlowWords::oneLine).collect(Collectors.joining("\n\t"));
    }
}
