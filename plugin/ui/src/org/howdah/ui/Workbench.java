package org.howdah.ui;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.operation.IRunnableContext;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.howdah.core.Failures;
import org.howdah.core.Tasks;

/** Getting onto the UI thread, and off it. */
public final class Workbench {
    private Workbench() {}

    /** Does nothing once the workbench is closing. */
    public static void later(Runnable work) {
        if (PlatformUI.isWorkbenchRunning() && !PlatformUI.getWorkbench().isClosing()) {
            PlatformUI.getWorkbench().getDisplay().asyncExec(work);
        }
    }

    public static IWorkbenchWindow window() {
        IWorkbenchWindow active = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
        return active == null ? PlatformUI.getWorkbench().getWorkbenchWindows()[0] : active;
    }

    /** The shell that a new dialog belongs on. */
    public static Shell shell() {
        return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
    }

    /** Runs work on another thread, with progress and Cancel. Shows its failure, and returns whether it finished. */
    public static boolean run(IRunnableContext context, String failureTitle, ICoreRunnable work) {
        try {
            context.run(true, true, monitor -> {
                try {
                    work.run(monitor);
                } catch (CoreException e) {
                    throw new InvocationTargetException(e);
                }
            });
            return true;
        } catch (InvocationTargetException e) {
            if (!(e.getCause() instanceof CoreException)) {
                ILog.get().error(failureTitle, e.getCause());
            }
            showError(failureTitle, e.getCause());
        } catch (InterruptedException cancelled) {
            // The user knows.
        }
        return false;
    }

    /** As {@link #run}, for work with a result, under a busy cursor and then a progress dialog. */
    public static <T> Optional<T> compute(String failureTitle, Tasks.Work<T> work) {
        List<T> result = new ArrayList<>();
        run(
                (fork, cancelable, runnable) ->
                        PlatformUI.getWorkbench().getProgressService().busyCursorWhile(runnable),
                failureTitle,
                monitor -> result.add(work.run(monitor)));
        return result.stream().findFirst();
    }

    /** Runs work that the user asked for as a job, and shows its failure. */
    public static void inBackground(String title, ICoreRunnable work) {
        Tasks.schedule(title, monitor -> {
            try {
                work.run(monitor);
            } catch (CoreException e) {
                later(() -> showError(title, e));
            }
        });
    }

    /** Returns the number of the button that was pressed, or -1. May be called on any thread. */
    public static int ask(String title, String question, String... buttons) {
        return PlatformUI.getWorkbench()
                .getDisplay()
                .syncCall(
                        () -> MessageDialog.open(MessageDialog.QUESTION, shell(), title, question, SWT.NONE, buttons));
    }

    /** Selects a new element and, where it is a class, opens it. May be called on any thread. */
    public static void show(IJavaElement element) {
        later(() -> {
            BasicNewResourceWizard.selectAndReveal(element.getResource(), window());
            try {
                if (element.getAncestor(IJavaElement.COMPILATION_UNIT) != null) {
                    JavaUI.openInEditor(element, true, false);
                }
            } catch (CoreException e) {
                ILog.get().log(e.getStatus());
            }
        });
    }

    public static Action action(String label, Runnable work) {
        return new Action(label) {
            @Override
            public void run() {
                work.run();
            }
        };
    }

    /** For a part's Copy command, which also comes while one of its text fields has the focus. */
    public static void copy(String text) {
        if (PlatformUI.getWorkbench().getDisplay().getFocusControl() instanceof Text field) {
            field.copy();
        } else if (!text.isEmpty()) {
            Clipboard clipboard = new Clipboard(PlatformUI.getWorkbench().getDisplay());
            clipboard.setContents(new Object[] {text}, new TextTransfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
        }
    }

    public static Image shared(String name) {
        return PlatformUI.getWorkbench().getSharedImages().getImage(name);
    }

    public static void showError(String title, Throwable failure) {
        MessageDialog.openError(
                shell(), title, failure instanceof CoreException known ? Failures.describe(known) : failure.toString());
    }

    public static ImageDescriptor icon(String name) {
        return ResourceLocator.imageDescriptorFromBundle(Workbench.class, "icons/" + name + ".png")
                .orElseThrow();
    }
}
