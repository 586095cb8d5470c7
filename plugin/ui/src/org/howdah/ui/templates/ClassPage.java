package org.howdah.ui.templates;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragment;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.ui.wizards.NewTypeWizardPage;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.howdah.core.Tasks;
import org.howdah.core.templates.Draft;
import org.howdah.core.types.Api;
import org.howdah.core.types.Nodes;
import org.howdah.core.types.ProjectTypes;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;
import org.howdah.ui.Workbench;

/** JDT's New Class page with a template's fields. Types are resolved, and the input is checked, off the UI thread. */
abstract class ClassPage extends NewTypeWizardPage {
    private static final int COLUMNS = 4;

    private final IStructuredSelection selection;
    private Combo api;
    private Optional<ProjectTypes> types = Optional.empty();
    private IJavaProject loading;
    private int checks;

    /** What the page's fields say at one moment. */
    interface Request {
        void addTo(Draft draft, ProjectTypes types, String name) throws CoreException;
    }

    /** Work with the project's types. */
    interface Query<T> {
        T ask(ProjectTypes types) throws CoreException;
    }

    ClassPage(String title, String description, IStructuredSelection selection) {
        super(true, "class");
        this.selection = selection;
        setTitle(title);
        setDescription(description);
        setImageDescriptor(Workbench.icon("wizard"));
        setPageComplete(false);
    }

    abstract void fill(Composite form);

    /** Called when the project's types are known, and when the API changes. */
    abstract void offerChoices();

    abstract Request request();

    /** Called off the UI thread, once the classes are made. */
    void finished() {}

    @Override
    public void createControl(Composite parent) {
        initializeDialogUnits(parent);
        Composite form = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(COLUMNS).applyTo(form);
        IJavaElement start = getInitialJavaElement(selection);
        initContainerPage(start);
        initTypePage(start);
        setTypeName("", true);
        proposePackage();
        createContainerControls(form, COLUMNS);
        createPackageControls(form, COLUMNS);
        createTypeNameControls(form, COLUMNS);
        api = Forms.combo(form, Messages.text("class.api"), SWT.READ_ONLY, 2);
        api.setItems(Messages.text("class.newApi"), Messages.text("class.oldApi"));
        api.select(0);
        api.addListener(SWT.Selection, event -> {
            offerChoices();
            check();
        });
        Forms.label(form, "");
        createSeparator(form, COLUMNS);
        fill(form);
        Dialog.applyDialogFont(form);
        setControl(form);
        check();
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        if (visible) {
            setFocus();
        }
    }

    @Override
    protected void handleFieldChanged(String field) {
        super.handleFieldChanged(field);
        check();
    }

    Api api() {
        return Api.values()[api.getSelectionIndex()];
    }

    /** The full name of the class that was selected, or in the editor, when the wizard opened. */
    String selectedClass() {
        IJavaElement start = getInitialJavaElement(selection);
        if (start instanceof ICompilationUnit unit) {
            start = unit.findPrimaryType();
        }
        return start != null && start.getAncestor(IJavaElement.TYPE) instanceof IType type
                ? type.getFullyQualifiedName('.')
                : "";
    }

    /** A query that fails, as on a name that is half typed, shows nothing. */
    <T> void ask(Query<T> query, Consumer<T> show) {
        types.ifPresent(known -> Tasks.call(getTitle(), monitor -> {
                    synchronized (known) {
                        return query.ask(known);
                    }
                })
                .thenAccept(answer -> later(() -> show.accept(answer))));
    }

    Tasks.Work<Draft> draft() {
        Request request = request();
        IPackageFragment target = getPackageFragment();
        String name = getTypeName();
        Api chosen = api();
        ProjectTypes known = types.orElseThrow();
        return monitor -> {
            synchronized (known) {
                Draft draft = new Draft(target, chosen);
                request.addTo(draft, known, name);
                return draft;
            }
        };
    }

    void check() {
        if (getControl() == null) {
            return;
        }
        int number = ++checks;
        IJavaProject project = getJavaProject();
        if (project != null && project.exists() && !project.equals(loading)) {
            load(project);
        }
        IStatus own = Stream.of(fContainerStatus, fPackageStatus, fTypeNameStatus)
                .max(Comparator.comparingInt(IStatus::getSeverity))
                .orElseThrow();
        if (own.matches(IStatus.ERROR) || types.isEmpty()) {
            updateStatus(own);
            setPageComplete(false);
            return;
        }
        Tasks.call(getTitle(), draft())
                .whenComplete((draft, failure) -> later(() -> {
                    if (number == checks) {
                        updateStatus(
                                failure != null
                                        ? Status.error(failure.getMessage())
                                        : draft.warning().isEmpty() ? own : Status.warning(draft.warning()));
                    }
                }));
    }

    void later(Runnable work) {
        Workbench.later(() -> {
            if (!getControl().isDisposed()) {
                work.run();
            }
        });
    }

    private void load(IJavaProject project) {
        loading = project;
        types = Optional.empty();
        Tasks.schedule(Messages.text("class.reading", project.getElementName()), monitor -> {
            ProjectTypes found = new ProjectTypes(project, monitor);
            Api usual = found.api();
            later(() -> {
                if (project.equals(loading)) {
                    types = Optional.of(found);
                    api.select(usual.ordinal());
                    offerChoices();
                    check();
                }
            });
        });
    }

    /** Where a project or its source folder was selected: its first package with classes. */
    private void proposePackage() {
        IPackageFragmentRoot root = getPackageFragmentRoot();
        try {
            if (root != null
                    && root.exists()
                    && (!getPackageFragment().exists() || getPackageFragment().isDefaultPackage())) {
                for (IPackageFragment each : Nodes.list(List.of(root.getChildren()), IPackageFragment.class)) {
                    if (each.containsJavaResources()) {
                        setPackageFragment(each, true);
                        return;
                    }
                }
            }
        } catch (CoreException e) {
            ILog.get().log(e.getStatus());
        }
    }
}
