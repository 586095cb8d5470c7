package org.howdah.core.types;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ITypeBinding;

/**
 * A class in one of a job's roles.
 *
 * @param arguments the type arguments that it gives its role's base type, through any superclasses; none if it is raw
 */
public record Part(Role role, Api api, ITypeBinding type, List<ITypeBinding> arguments) {
    public static Optional<Part> of(ITypeBinding type) {
        return Stream.of(Role.values()).flatMap(role -> of(type, role).stream()).findFirst();
    }

    public static Optional<Part> of(ITypeBinding type, Role role) {
        ITypeBinding declared = type.isRawType() ? type.getTypeDeclaration() : type;
        return Stream.of(Api.values())
                .flatMap(api -> Bindings.supertype(declared, role.baseIn(api))
                        .map(base -> new Part(
                                role,
                                api,
                                declared,
                                List.of(base.isGenericType() ? base.getTypeParameters() : base.getTypeArguments())))
                        .stream())
                .findFirst();
    }

    /** The key and value that it takes. */
    public List<ITypeBinding> input() {
        return role == Role.INPUT_FORMAT || arguments.isEmpty() ? List.of() : arguments.subList(0, 2);
    }

    /** The key and value that it gives. */
    public List<ITypeBinding> output() {
        return arguments.isEmpty() ? List.of() : arguments.subList(arguments.size() - 2, arguments.size());
    }

    /** The output, with the type variables that the given key and value decide. */
    public List<ITypeBinding> outputFor(List<ITypeBinding> given) {
        List<ITypeBinding> taken = input();
        return output().stream()
                .map(each -> each.isTypeVariable() && taken.contains(each) && !given.isEmpty()
                        ? given.get(taken.indexOf(each))
                        : each)
                .toList();
    }
}
