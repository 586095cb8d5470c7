package org.howdah.ui;

import java.util.Arrays;
import java.util.Map;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;

/** F1. It needs neither Eclipse's help server nor its cheat sheets, which a small IDE lacks. */
public final class Help {
    private static final String OPEN_CHEAT_SHEET = "org.eclipse.ui.cheatsheets.openCheatSheet";

    private Help() {}

    /** For the control and all inside it. */
    public static void attach(Control control, String text) {
        control.addListener(SWT.Help, event -> {
            Command open = Workbench.window().getService(ICommandService.class).getCommand(OPEN_CHEAT_SHEET);
            String[] buttons = {IDialogConstants.CLOSE_LABEL, Messages.text("help.guide")};
            int button = MessageDialog.open(
                    MessageDialog.INFORMATION,
                    control.getShell(),
                    Messages.text("help.title"),
                    text,
                    SWT.NONE,
                    Arrays.copyOf(buttons, open.isDefined() ? 2 : 1));
            if (button == 1) {
                SafeRunner.run(() -> openGuide(open));
            }
        });
    }

    private static void openGuide(Command open) throws CommandException {
        Workbench.window()
                .getService(IHandlerService.class)
                .executeCommand(
                        ParameterizedCommand.generateCommand(open, Map.of("cheatSheetId", "org.howdah.ui.firstJob")),
                        null);
    }
}
