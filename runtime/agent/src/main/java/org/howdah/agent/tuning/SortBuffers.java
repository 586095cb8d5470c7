package org.howdah.agent.tuning;

import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.driver.Tuning;
import org.howdah.agent.patch.Patch;
import org.howdah.agent.patch.PrivateFields;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Each map task allocates and clears 100 MB, which takes longer than all the rest of a small one. */
public final class SortBuffers implements Patch {
    public static final String BUFFER = "org.apache.hadoop.mapred.MapTask$MapOutputBuffer";

    /** Soft, so that a task which needs the memory gets it. */
    private static final AtomicReference<Reference<byte[]>> SPARE =
            new AtomicReference<>(new WeakReference<>(new byte[0]));

    private static final ThreadLocal<Runnable> RELEASE = new ThreadLocal<>();

    public static byte[] take(int length) {
        @Nullable
        Object spare = SPARE.getAndSet(new WeakReference<>(new byte[0])).get();
        return spare instanceof byte[] && ((byte[]) spare).length == length ? (byte[]) spare : new byte[length];
    }

    /** Until the first spill, the records lie at the buffer's start and their index at its end. */
    public static void beforeFlush(Object collector, Object[] arguments) throws ReflectiveOperationException {
        byte[] buffer = (byte[]) PrivateFields.read(collector, "kvbuffer");
        RELEASE.remove();
        if (Tuning.isOn()
                && buffer != null
                && PrivateFields.read(collector, "numSpills").equals(0)
                && PrivateFields.read(collector, "spillInProgress").equals(false)
                && PrivateFields.read(collector, "equator").equals(0)) {
            int recordsEnd = (Integer) PrivateFields.read(collector, "bufindex");
            int indexStart = (Integer) PrivateFields.read(collector, "kvindex") * Integer.BYTES;
            RELEASE.set(() -> {
                Arrays.fill(buffer, 0, recordsEnd, (byte) 0);
                Arrays.fill(buffer, indexStart, buffer.length, (byte) 0);
                SPARE.set(new SoftReference<>(buffer));
            });
        }
    }

    /** The spill thread has ended by now. */
    public static void beforeMerge(Object collector, Object[] arguments) {
        Optional.ofNullable(RELEASE.get()).ifPresent(Runnable::run);
        RELEASE.remove();
    }

    @Override
    public String className() {
        return BUFFER;
    }

    @Override
    public ClassVisitor apply(ClassVisitor next) {
        return new Visitor(next);
    }

    @NonNullByDefault({})
    private static final class Visitor extends ClassVisitor {
        Visitor(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
            return !name.equals("init")
                    ? next
                    : new MethodVisitor(Opcodes.ASM9, next) {
                        @Override
                        public void visitIntInsn(int opcode, int operand) {
                            if (opcode == Opcodes.NEWARRAY && operand == Opcodes.T_BYTE) {
                                super.visitMethodInsn(
                                        Opcodes.INVOKESTATIC,
                                        Type.getInternalName(SortBuffers.class),
                                        "take",
                                        "(I)[B",
                                        false);
                            } else {
                                super.visitIntInsn(opcode, operand);
                            }
                        }
                    };
        }
    }
}
