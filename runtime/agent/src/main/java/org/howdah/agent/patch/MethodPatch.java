package org.howdah.agent.patch;

import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/**
 * Calls a public static hook from the methods whose name and descriptor match a pattern. No branch is added, so the
 * class's stack map frames stay valid.
 */
public final class MethodPatch implements Patch {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type ARGUMENTS = Type.getType(Object[].class);

    private enum Position {
        BEFORE,
        AFTER,
        INSTEAD
    }

    private final String className;
    private final Pattern methods;
    private final Position position;
    private final Class<?> hookClass;
    private final String hookName;

    private MethodPatch(String className, String methods, Position position, Class<?> hookClass, String hookName) {
        this.className = className;
        this.methods = Pattern.compile(methods);
        this.position = position;
        this.hookClass = hookClass;
        this.hookName = hookName;
    }

    /** The hook is {@code void hook(Object self, Object[] arguments)}. */
    public static Patch before(String className, String methods, Class<?> hookClass, String hookName) {
        return new MethodPatch(className, methods, Position.BEFORE, hookClass, hookName);
    }

    /** The hook is {@code Object hook(Object result, Object self, Object[] arguments)}; it gives the new result. */
    public static Patch after(String className, String methods, Class<?> hookClass, String hookName) {
        return new MethodPatch(className, methods, Position.AFTER, hookClass, hookName);
    }

    /** The hook is {@code Object hook(Original call)}. Only this kind also fits a static method. */
    public static Patch instead(String className, String methods, Class<?> hookClass, String hookName) {
        return new MethodPatch(className, methods, Position.INSTEAD, hookClass, hookName);
    }

    @Override
    public String className() {
        return className;
    }

    @Override
    public ClassVisitor apply(ClassVisitor next) {
        return new Visitor(next);
    }

    private void callHook(GeneratorAdapter code, Type result, Type... parameters) {
        code.invokeStatic(Type.getType(hookClass), new org.objectweb.asm.commons.Method(hookName, result, parameters));
    }

    private static void convertResult(GeneratorAdapter code) {
        if (code.getReturnType().equals(Type.VOID_TYPE)) {
            code.pop();
        } else {
            code.unbox(code.getReturnType());
        }
    }

    @NonNullByDefault({})
    private final class Visitor extends ClassVisitor {
        Visitor(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
            int skipped = Opcodes.ACC_ABSTRACT | Opcodes.ACC_SYNTHETIC;
            if ((access & skipped) != 0 || !methods.matcher(name + descriptor).matches()) {
                return next;
            }
            GeneratorAdapter code = new GeneratorAdapter(next, access, name, descriptor);
            if (position != Position.INSTEAD) {
                return new Advice(next, code);
            }
            writeDetour(code, name);
            return super.visitMethod(
                    Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC | (access & Opcodes.ACC_STATIC),
                    name + Original.SUFFIX,
                    descriptor,
                    null,
                    thrown);
        }

        private void writeDetour(GeneratorAdapter code, String name) {
            Type original = Type.getType(Original.class);
            code.visitCode();
            code.newInstance(original);
            code.dup();
            code.push(className);
            code.push(name);
            if ((code.getAccess() & Opcodes.ACC_STATIC) == 0) {
                code.loadThis();
            } else {
                code.push((String) null);
            }
            code.loadArgArray();
            code.invokeConstructor(
                    original,
                    org.objectweb.asm.commons.Method.getMethod("void <init>(String, String, Object, Object[])"));
            callHook(code, OBJECT, original);
            convertResult(code);
            code.returnValue();
            code.endMethod();
        }
    }

    private final class Advice extends MethodVisitor {
        private final GeneratorAdapter code;

        Advice(MethodVisitor next, GeneratorAdapter code) {
            super(Opcodes.ASM9, next);
            this.code = code;
        }

        @Override
        public void visitCode() {
            super.visitCode();
            if (position == Position.BEFORE) {
                code.loadThis();
                code.loadArgArray();
                callHook(code, Type.VOID_TYPE, OBJECT, ARGUMENTS);
            }
        }

        @Override
        public void visitInsn(int opcode) {
            if (position == Position.AFTER && opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                code.box(code.getReturnType());
                code.loadThis();
                code.loadArgArray();
                callHook(code, OBJECT, OBJECT, OBJECT, ARGUMENTS);
                convertResult(code);
            }
            super.visitInsn(opcode);
        }
    }
}
