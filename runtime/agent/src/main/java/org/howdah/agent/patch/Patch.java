package org.howdah.agent.patch;

import org.objectweb.asm.ClassVisitor;

/** A change to one class. */
public interface Patch {
    /** The class's name, with dots. */
    String className();

    ClassVisitor apply(ClassVisitor next);
}
