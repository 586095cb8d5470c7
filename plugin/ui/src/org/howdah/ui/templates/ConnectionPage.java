package org.howdah.ui.templates;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.howdah.core.database.Catalog;
import org.howdah.core.database.Login;
import org.howdah.core.templates.Library;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** Says which database to read the tables of. */
final class ConnectionPage extends WizardPage {
    private Text url;
    private Text user;
    private Text password;
    private Combo driver;

    ConnectionPage() {
        super("connection", Messages.text("database.title"), Workbench.icon("wizard"));
        setDescription(Messages.text("database.description"));
        setPageComplete(false);
    }

    @Override
    public void createControl(Composite parent) {
        Composite form = Forms.form(parent, 8);
        url = Forms.text(form, Messages.text("database.url"), 2);
        url.setMessage("jdbc:mariadb://host:3306/shop");
        user = Forms.text(form, Messages.text("database.user"), 2);
        Forms.label(form, Messages.text("database.password"));
        password = Forms.field(new Text(form, SWT.BORDER | SWT.PASSWORD), 2);
        Forms.hint(form, Messages.text("database.passwordHint"));
        driver = Forms.combo(form, Messages.text("database.driver"), SWT.DROP_DOWN, 1);
        driver.setItems(Login.knownDrivers().toArray(String[]::new));
        Forms.button(
                form,
                Messages.text("form.browse"),
                () -> Forms.choose(new FileDialog(getShell())).ifPresent(driver::setText));
        Forms.hint(form, Messages.text("database.driverHint"));
        url.addModifyListener(event -> {
            if (driver.getText().isEmpty() || Login.knownDrivers().contains(driver.getText())) {
                login().usualDriver().ifPresent(driver::setText);
            }
            validate();
        });
        driver.addModifyListener(event -> validate());
        setControl(form);
    }

    Catalog catalog() {
        return new Catalog(
                login(), password.getText(), new Library(driver.getText().strip()));
    }

    private Login login() {
        return new Login(url.getText().strip(), user.getText().strip());
    }

    private void validate() {
        try {
            login().validate();
            setErrorMessage(null);
        } catch (CoreException e) {
            setErrorMessage(e.getMessage());
        }
        setPageComplete(getErrorMessage() == null && !driver.getText().isBlank());
    }
}
