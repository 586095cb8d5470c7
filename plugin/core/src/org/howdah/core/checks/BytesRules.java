package org.howdah.core.checks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.ClassInstanceCreation;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.Name;
import org.howdah.core.types.Bindings;
import org.howdah.core.types.Nodes;

/** Finds two ways to garble text. */
final class BytesRules {
    private BytesRules() {}

    static void check(SourceFile file) {
        for (MethodInvocation call : file.calls) {
            if (Code.calls(call, "java.io.DataOutput", "writeBytes")
                    && call.getExpression() != null
                    && Code.is(Code.arguments(call).get(0), "java.lang.String")
                    && !isAscii(Code.arguments(call).get(0))) {
                Expression text = Code.arguments(call).get(0);
                file.warn(Problem.WRITE_BYTES, call.getName(), edits -> {
                    edits.replace(call.getName(), "write");
                    edits.replace(
                            text,
                            (text instanceof Name || text instanceof MethodInvocation ? text : "(" + text + ")")
                                    + ".getBytes(" + edits.type(call, "java.nio.charset.StandardCharsets") + ".UTF_8)");
                });
            }
            if ((Code.calls(call, "org.apache.hadoop.io.Text", "getBytes")
                            || Code.calls(call, "org.apache.hadoop.io.BytesWritable", "getBytes"))
                    && Code.variable(call.getExpression()).isPresent()
                    && isTakenWhole(file, call)) {
                file.warn(
                        Problem.TEXT_BYTES,
                        call,
                        edits -> edits.replace(
                                call,
                                edits.type(call, "java.util.Arrays") + ".copyOf(" + call + ", " + call.getExpression()
                                        + ".getLength())"),
                        call.getExpression());
            }
        }
    }

    private static boolean isAscii(Expression text) {
        if (text.resolveConstantExpressionValue() instanceof String constant) {
            return US_ASCII.newEncoder().canEncode(constant);
        }
        if (text instanceof InfixExpression sum) {
            return Stream.concat(
                            Stream.of(sum.getLeftOperand(), sum.getRightOperand()),
                            Nodes.list(sum.extendedOperands(), Expression.class).stream())
                    .allMatch(BytesRules::isAscii);
        }
        if (text instanceof MethodInvocation call && Code.name(call).matches("toString|valueOf")) {
            return call.arguments().isEmpty()
                    ? call.getExpression() != null && isAscii(call.getExpression())
                    : isAscii(Code.arguments(call).get(0));
        }
        ITypeBinding type = text.resolveTypeBinding();
        return type != null
                && (type.isPrimitive()
                        || Bindings.is(type, "java.lang.Number")
                        || Bindings.name(type)
                                .matches("org\\.apache\\.hadoop\\.io\\.(V?Int|V?Long|Float|Double)Writable"));
    }

    /** Passed on without a length, of a value that was not made right here. */
    private static boolean isTakenWhole(SourceFile file, MethodInvocation call) {
        List<Expression> beside = Code.arguments(call.getParent());
        boolean withLength = beside.stream()
                .anyMatch(argument -> argument.resolveTypeBinding() != null
                        && argument.resolveTypeBinding().getName().equals("int"));
        boolean measured = Nodes.above(call, BodyDeclaration.class).stream()
                .flatMap(member -> Nodes.under(member, MethodInvocation.class).stream())
                .anyMatch(other -> Code.name(other).matches("getLength|getSize")
                        && String.valueOf(other.getExpression())
                                .equals(call.getExpression().toString()));
        boolean fresh = Code.variable(call.getExpression())
                .map(variable -> Code.assignedTo(variable, file.root))
                .orElseThrow()
                .stream()
                .anyMatch(value -> value instanceof ClassInstanceCreation
                        && Code.arguments(value).stream()
                                .anyMatch(argument -> argument.resolveTypeBinding() != null
                                        && argument.resolveTypeBinding().isArray()));
        return beside.contains(call) && !withLength && !measured && !fresh;
    }
}
