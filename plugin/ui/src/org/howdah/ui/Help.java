package org.howdah.ui;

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

/** F1. It needs none of Eclipse's help server, which a small IDE lacks. */
public final class Help {
    private Help() {}

    /** For the control and all inside it. */
    public static void attach(Control control, String text) {
        control.addListener(SWT.Help, event -> {
            int button = MessageDialog.open(
                    MessageDialog.INFORMATION,
                    control.getShell(),
                    Messages.text("help.title"),
                    text,
                    SWT.NONE,
                    IDialogConstants.CLOSE_LABEL,
                    Messages.text("help.guide"));
            if (button == 1) {
                SafeRunner.run(Help::openGuide);
            }
        });
    }

    private static void openGuide() throws CommandException {
        Command open = Workbench.window()
                .getService(ICommandService.class)
                .getCommand("org.eclipse.ui.cheatsheets.openCheatSheet");
        Workbench.window()
                .getService(IHandlerService.class)
                .executeCommand(
                        ParameterizedCommand.generateCommand(open, Map.of("cheatSheetId", "org.howdah.ui.firstJob")),
                        null);
    }
}
