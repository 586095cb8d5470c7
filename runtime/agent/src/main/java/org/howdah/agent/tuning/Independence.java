package org.howdah.agent.tuning;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Shows from their bytecode that some classes keep no static state, and touch nothing but their records. Whatever is
 * not known to be harmless counts against them.
 */
final class Independence {
    private static final int MOST_CLASSES = 200;
    private static final Pattern PLATFORM = Pattern.compile(
            "(java|javax|jdk|sun|org/apache/hadoop(?!/examples)|org/slf4j|org/apache/(log4j|commons/logging))/.*");

    /** Hadoop's classes that a job may name. */
    private static final Pattern STOCK = Pattern.compile(
            "org/apache/hadoop/(io/(Text|\\w*Writable)(\\$\\w*Comparator)?|io/compress/\\w+Codec|mapred(uce)?(/lib)?(/\\w+)?/"
                    + "((KeyValue)?TextInputFormat|TextOutputFormat|SequenceFile(In|Out)putFormat|FileOutputCommitter|HashPartitioner|(Identity|Inverse|TokenCount(er)?|Regex)?Mapper|(Identity|IntSum|LongSum)?Reducer))");

    /** As OWNER.MEMBER. */
    private static final Pattern HARMLESS = Pattern.compile(
            String.join(
                    "|",
                    "java/lang/(Object|String\\w*|CharSequence|(Strict)?Math|Long|Integer|Short|Byte|Double|Float|Boolean|Character.*|Number|Enum|Iterable|Comparable|Throwable|\\w*(Exception|Error))\\.(?!get(Integer|Long|Boolean)|wait|printStackTrace).*",
                    "java/lang/(System\\.arraycopy|Class\\.(get(Simple)?Name|desiredAssertionStatus)|invoke/(LambdaMetafactory|StringConcatFactory)\\..*)",
                    "java/(util(/(regex|function|stream))?|text|math|time(/format|/temporal)?|nio/charset)/(?!Formatter|Timer|ServiceLoader|\\w*ResourceBundle)[\\w$]+\\.(?!setDefault|parallel).*",
                    "java/(nio/ByteBuffer|io/(Data(In|Out)put|\\w*Exception))\\..*",
                    "org/apache/hadoop/io/(Text|BinaryComparable|(?!Object)\\w*Writable(Comparable|Comparator|Utils)?)(\\$\\w+)?\\.(?!define).*",
                    "org/apache/hadoop/(conf/Configur\\w+|mapred/JobConf)\\.(<init>\\(\\)|[gs]etConf|get(Trimmed|Int|Long|Float|Double|Boolean|(Trimmed)?Strings)?)",
                    "org/apache/hadoop/mapred(uce)?/(Mapper|Reducer|Partitioner|MapReduceBase)\\..*",
                    "org/apache/hadoop/mapred(uce)?/[\\w$]*(Context|Reporter|OutputCollector|Counter)\\.(write|collect|getCounter|incrCounter|increment|progress|setStatus|getConfiguration|getInputSplit|getNumReduceTasks|nextKey(Value)?|getCurrent(Key|Value)|getValues)",
                    "org/apache/hadoop/(mapred(uce/lib/input)?/FileSplit\\.get(Path|Start|Length)|fs/Path\\.(getName|getParent|toString))",
                    "(org/slf4j|org/apache/(log4j|commons/logging))/Log\\w*\\.(get(Log|Logger)|is\\w+Enabled|trace|debug|info|warn|error)"));

    private static final Pattern IMMUTABLE = Pattern.compile(
            "[ZBCSIJFD]|L(java/(lang/(String|Long|Integer|Double|Boolean|Character)|math/Big\\w+|util/regex/Pattern|nio/charset/Charset|time/(format/DateTimeFormatter|Local\\w+))|.*/Log(ger)?|org/apache/hadoop/io/NullWritable);");

    /** Such a constant is harmless for as long as it is only emitted. */
    private static final Pattern BOX =
            Pattern.compile("Lorg/apache/hadoop/io/(Text|(V?Int|V?Long|Float|Double|Boolean)Writable);");

    private final ClassLoader loader;
    private final Set<String> seen = new HashSet<>();

    Independence(ClassLoader loader) {
        this.loader = loader;
    }

    boolean holdsFor(Collection<String> classNames) {
        return classNames.stream()
                .map(name -> name.replace('.', '/'))
                .allMatch(name ->
                        PLATFORM.matcher(name).matches() ? STOCK.matcher(name).matches() : isSelfContained(name));
    }

    private boolean isSelfContained(String name) {
        if (name.startsWith("[") || PLATFORM.matcher(name).matches() || !seen.add(name)) {
            return true;
        }
        ClassNode type = new ClassNode();
        try (InputStream in = loader.getResourceAsStream(name + ".class")) {
            new ClassReader(in).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        } catch (IOException | IllegalArgumentException missingOrTooNew) {
            return false;
        }
        return seen.size() <= MOST_CLASSES
                && isSelfContained(type.superName)
                && type.interfaces.stream().allMatch(this::isSelfContained)
                && type.fields.stream().allMatch(field -> isStateless(type, field))
                && type.methods.stream().allMatch(this::isHarmless);
    }

    private static boolean isStateless(ClassNode owner, FieldNode field) {
        boolean isEnum = (owner.access & Opcodes.ACC_ENUM) != 0;
        if ((field.access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ENUM)) != 0
                || ((field.access & Opcodes.ACC_STATIC) == 0 && !isEnum)) {
            return true;
        }
        return (field.access & Opcodes.ACC_FINAL) != 0
                && (IMMUTABLE.matcher(field.desc).matches()
                        || (!isEnum && BOX.matcher(field.desc).matches()));
    }

    private boolean isHarmless(MethodNode method) {
        return (method.access & Opcodes.ACC_NATIVE) == 0
                && Stream.of(method.instructions.toArray()).allMatch(this::isHarmless);
    }

    private boolean isHarmless(AbstractInsnNode step) {
        if (step instanceof MethodInsnNode) {
            MethodInsnNode call = (MethodInsnNode) step;
            return mayUse(
                    call.owner,
                    call.name.equals("<init>") && call.owner.endsWith("/Configured") ? "<init>()" : call.name);
        }
        if (step instanceof FieldInsnNode) {
            FieldInsnNode field = (FieldInsnNode) step;
            return mayUse(field.owner, field.name)
                    && (field.getOpcode() != Opcodes.GETSTATIC
                            || !BOX.matcher(field.desc).matches()
                            || isEmitted(field));
        }
        if (step instanceof InvokeDynamicInsnNode) {
            InvokeDynamicInsnNode lambda = (InvokeDynamicInsnNode) step;
            return Stream.concat(Stream.of(lambda.bsm), Stream.of(lambda.bsmArgs))
                    .allMatch(this::mayUse);
        }
        return !(step instanceof LdcInsnNode) || mayUse(((LdcInsnNode) step).cst);
    }

    private static boolean isEmitted(FieldInsnNode constant) {
        AbstractInsnNode next = constant.getNext();
        return next instanceof MethodInsnNode
                && ((MethodInsnNode) next).owner.startsWith("org/apache/hadoop/mapred")
                && ((MethodInsnNode) next).name.matches("write|collect");
    }

    private boolean mayUse(Object constant) {
        if (constant instanceof Handle) {
            return mayUse(((Handle) constant).getOwner(), ((Handle) constant).getName());
        }
        return !(constant instanceof Type)
                || ((Type) constant).getSort() != Type.OBJECT
                || isSelfContained(((Type) constant).getInternalName());
    }

    private boolean mayUse(String owner, String member) {
        return PLATFORM.matcher(owner).matches()
                ? HARMLESS.matcher(owner + "." + member).matches()
                : isSelfContained(owner);
    }
}
