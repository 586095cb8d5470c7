package org.howdah.ui;

import java.lang.reflect.InvocationTargetException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.operation.IRunnableContext;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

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

    public static void showError(String title, Throwable failure) {
        MessageDialog.openError(
                shell(), title, failure instanceof CoreException ? failure.getMessage() : failure.toString());
    }

    public static ImageDescriptor icon(String name) {
        return ResourceLocator.imageDescriptorFromBundle(Workbench.class, "icons/" + name + ".png")
                .orElseThrow();
    }
}
