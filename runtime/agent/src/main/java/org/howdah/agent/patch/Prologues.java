package org.howdah.agent.patch;

import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Writes code at the start of the methods whose name and descriptor match a pattern. */
@NonNullByDefault({})
public final class Prologues extends ClassVisitor {
    private final String methods;
    private final Consumer<GeneratorAdapter> prologue;

    public Prologues(ClassVisitor next, String methods, Consumer<GeneratorAdapter> prologue) {
        super(Opcodes.ASM9, next);
        this.methods = methods;
        this.prologue = prologue;
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
        if (!(name + descriptor).matches(methods)) {
            return next;
        }
        return new MethodVisitor(Opcodes.ASM9, next) {
            @Override
            public void visitCode() {
                super.visitCode();
                prologue.accept(new GeneratorAdapter(next, access, name, descriptor));
            }
        };
    }
}
