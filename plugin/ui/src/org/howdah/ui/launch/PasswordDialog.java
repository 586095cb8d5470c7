package org.howdah.ui.launch;

import java.util.Optional;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.PlatformUI;
import org.howdah.core.database.Passwords;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** Asks for a database's password, and keeps it in the secure storage. */
final class PasswordDialog extends InputDialog {
    private PasswordDialog(String login) {
        super(
                Workbench.shell(),
                Messages.text("password.title"),
                LegacyActionTools.escapeMnemonics(Messages.text("password.question", login)),
                "",
                null);
    }

    /** Empty where the user cancels. Not for the UI thread. */
    static Optional<String> ask(String login) {
        Optional<String> password = PlatformUI.getWorkbench().getDisplay().syncCall(() -> {
            PasswordDialog dialog = new PasswordDialog(login);
            return dialog.open() == OK ? Optional.of(dialog.getValue()) : Optional.<String>empty();
        });
        password.ifPresent(typed -> Passwords.put(login, typed));
        return password;
    }

    @Override
    protected int getInputTextStyle() {
        return super.getInputTextStyle() | SWT.PASSWORD;
    }
}
