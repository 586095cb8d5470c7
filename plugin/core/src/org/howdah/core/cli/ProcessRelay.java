package org.howdah.core.cli;

import java.io.PrintStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.debug.core.model.IBinaryStreamMonitor;
import org.eclipse.debug.core.model.IBinaryStreamsProxy;
import org.eclipse.debug.core.model.IProcess;
import org.howdah.core.Tasks;

/** Connects a driver to this process's standard streams, byte for byte. */
final class ProcessRelay {
    private static final int BUFFER_BYTES = 8192;
    private static final long POLL_MILLIS = 10;

    private final IProcess process;

    ProcessRelay(IProcess process) {
        this.process = process;
        IBinaryStreamsProxy streams = (IBinaryStreamsProxy) process.getStreamsProxy();
        relay(streams.getBinaryOutputStreamMonitor(), System.out);
        relay(streams.getBinaryErrorStreamMonitor(), System.err);
        Tasks.detach(() -> {
            byte[] buffer = new byte[BUFFER_BYTES];
            for (int count = System.in.read(buffer); count > 0; count = System.in.read(buffer)) {
                streams.write(buffer, 0, count);
            }
            streams.closeInputStream();
            return streams;
        });
    }

    /** Returns the program's status, once the work that follows its end is done too. */
    int awaitEnd(CompletableFuture<Void> interrupt) throws CoreException {
        await(() -> process.isTerminated() || interrupt.isDone());
        if (interrupt.isDone()) {
            process.terminate();
            await(process::isTerminated);
        }
        Tasks.join(Tasks.FAMILY, new NullProgressMonitor());
        return interrupt.isDone() ? RunCommand.INTERRUPTED : process.getExitValue();
    }

    private static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
        }
    }

    private static void relay(IBinaryStreamMonitor stream, PrintStream out) {
        // The stream appends under its own lock, so nothing is lost or repeated between these steps.
        synchronized (stream) {
            out.writeBytes(stream.getData());
            stream.flushContents();
            stream.setBuffered(false);
            stream.addBinaryListener((bytes, source) -> {
                out.writeBytes(bytes);
                out.flush();
            });
        }
    }
}
