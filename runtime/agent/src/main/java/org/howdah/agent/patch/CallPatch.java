package org.howdah.agent.patch;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Sends a class's calls of a method to a static one of the same name in another class. That takes the receiver, where
 * there is one, first.
 */
public final class CallPatch implements Patch {
    private final String className;
    private final String calledClass;
    private final String calledMethod;
    private final Class<?> replacement;

    public CallPatch(String className, String calledClass, String calledMethod, Class<?> replacement) {
        this.className = className;
        this.calledClass = calledClass.replace('.', '/');
        this.calledMethod = calledMethod;
        this.replacement = replacement;
    }

    @Override
    public String className() {
        return className;
    }

    @Override
    public ClassVisitor apply(ClassVisitor next) {
        return new Visitor(next);
    }

    @NonNullByDefault({})
    private final class Visitor extends ClassVisitor {
        Visitor(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, thrown)) {
                @Override
                public void visitMethodInsn(int opcode, String owner, String method, String type, boolean isInterface) {
                    if (owner.equals(calledClass) && method.equals(calledMethod)) {
                        String parameters =
                                opcode == Opcodes.INVOKESTATIC ? type : "(L" + owner + ";" + type.substring(1);
                        super.visitMethodInsn(
                                Opcodes.INVOKESTATIC, Type.getInternalName(replacement), method, parameters, false);
                    } else {
                        super.visitMethodInsn(opcode, owner, method, type, isInterface);
                    }
                }
            };
        }
    }
}
