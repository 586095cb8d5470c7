package org.howdah.core.templates;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.ImportDeclaration;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.Name;
import org.eclipse.jdt.core.dom.QualifiedName;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.rewrite.ImportRewrite;
import org.eclipse.jface.text.Document;
import org.howdah.core.types.Nodes;

/** A template's text as Java, and the same in the style of a project. */
final class Source {
    private final String text;
    private final CompilationUnit root;
    private final Set<String> used;
    private final Set<String> declared = new HashSet<>();
    private final Set<String> methods = new HashSet<>();

    Source(String text, Path template) throws CoreException {
        this.text = text;
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        Map<String, String> options = new HashMap<>();
        JavaCore.setComplianceOptions(JavaCore.latestSupportedJavaVersion(), options);
        parser.setCompilerOptions(options);
        parser.setSource(text.toCharArray());
        root = (CompilationUnit) parser.createAST(null);
        for (IProblem problem : root.getProblems()) {
            if (problem.isError()) {
                throw Templates.broken(template, problem.getMessage());
            }
        }
        used = namesIn(root);
        Nodes.under(root, AbstractTypeDeclaration.class)
                .forEach(type -> declared.add(type.getName().getIdentifier()));
        Nodes.under(root, MethodDeclaration.class).stream()
                .filter(method -> method.getParent().getParent() == root
                        && !method.isConstructor()
                        && Modifier.isPublic(method.getModifiers()))
                .forEach(method -> methods.add(method.getName().getIdentifier()));
    }

    /** Each name that stands alone or first. */
    Set<String> used() {
        return used;
    }

    Set<String> publicMethods() {
        return methods;
    }

    List<ImportDeclaration> imports() {
        return imports(used);
    }

    private List<ImportDeclaration> imports(Set<String> needed) {
        return Nodes.list(root.imports(), ImportDeclaration.class).stream()
                .filter(each -> each.isOnDemand()
                        || needed.contains(
                                Signature.getSimpleName(each.getName().toString())))
                .toList();
    }

    /** Whether a class of this name would hide another that the text needs. */
    boolean isTaken(String name) {
        return imports().stream().anyMatch(each -> each.getName().toString().endsWith("." + name))
                || Nodes.under(root, AbstractTypeDeclaration.class).stream()
                        .anyMatch(type -> type.isMemberTypeDeclaration()
                                && type.getName().getIdentifier().equals(name));
    }

    List<MethodDeclaration> methods() {
        return Nodes.under(root, MethodDeclaration.class);
    }

    /** The text for a new file: with its package, its imports, and the project's format, line ends and encoding. */
    String fit(ICompilationUnit file) throws CoreException {
        IJavaProject project = file.getJavaProject();
        ICompilationUnit copy = file.getWorkingCopy(null);
        try {
            String packageName = file.getParent().getElementName();
            copy.getBuffer()
                    .setContents(text.replaceFirst(
                            "(?m)^package [\\w.]+;\\s*",
                            packageName.isEmpty() ? "" : Matcher.quoteReplacement("package " + packageName + ";\n\n")));
            ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
            parser.setSource(copy);
            ImportRewrite imports = SourceStyle.imports((CompilationUnit) parser.createAST(null), false);
            Map<String, String> names = importInto(imports, project, root);
            Document document = new Document(copy.getSource());
            SourceStyle.apply(imports.rewriteImports(null), document);
            int body = document.get().length() - (text.length() - bodyStart());
            return new SourceStyle(project)
                    .formatFile(document.get().substring(0, body) + shorten(bodyStart(), text.length(), names), file);
        } finally {
            copy.discardWorkingCopy();
        }
    }

    /** A member's text for another file, which imports what that needs. */
    String extract(ASTNode member, ImportRewrite imports, IJavaProject project) throws CoreException {
        return shorten(
                member.getStartPosition(),
                member.getStartPosition() + member.getLength(),
                importInto(imports, project, member));
    }

    /** Imports what a node needs, and returns how to write each of its names in that file. */
    private Map<String, String> importInto(ImportRewrite imports, IJavaProject project, ASTNode node)
            throws CoreException {
        Map<String, String> names = new HashMap<>();
        for (ImportDeclaration each : imports(namesIn(node))) {
            String name = each.getName() + (each.isOnDemand() ? ".*" : "");
            String simple = Signature.getSimpleName(name);
            names.put(
                    simple,
                    each.isStatic()
                            ? imports.addStaticImport(Signature.getQualifier(name), simple, false)
                            : imports.addImport(name));
        }
        for (QualifiedName name : Nodes.under(node, QualifiedName.class)) {
            String full = name.getFullyQualifiedName();
            IType type = name.getStartPosition() >= bodyStart()
                            && Character.isLowerCase(full.charAt(0))
                            && !names.containsKey(full)
                            && !declared.contains(name.getName().getIdentifier())
                            && !name.getName().getIdentifier().equals("Context")
                    ? project.findType(full)
                    : null;
            if (type != null && !type.getPackageFragment().isDefaultPackage()) {
                names.put(full, imports.addImport(full));
            }
        }
        return names;
    }

    /** A stretch of the text, with each name as the map has it. */
    private String shorten(int start, int end, Map<String, String> names) {
        StringBuilder result = new StringBuilder();
        int done = start;
        for (Name name : Nodes.under(root, Name.class)) {
            String written = name.getLocationInParent() == QualifiedName.NAME_PROPERTY
                    ? null
                    : names.get(name.getFullyQualifiedName());
            if (written != null && name.getStartPosition() >= done && name.getStartPosition() < end) {
                result.append(text, done, name.getStartPosition()).append(written);
                done = name.getStartPosition() + name.getLength();
            }
        }
        return result.append(text, done, end).toString();
    }

    private Set<String> namesIn(ASTNode node) {
        return Nodes.under(node, SimpleName.class).stream()
                .filter(name -> name.getStartPosition() >= bodyStart()
                        && name.getLocationInParent() != QualifiedName.NAME_PROPERTY)
                .map(SimpleName::getIdentifier)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private int bodyStart() {
        return root.types().isEmpty() ? text.length() : ((ASTNode) root.types().get(0)).getStartPosition();
    }
}
