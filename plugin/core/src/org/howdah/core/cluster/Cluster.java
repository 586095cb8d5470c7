package org.howdah.core.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Failures;
import org.howdah.core.library.HadoopVersion;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A cluster, given as a folder of its *-site.xml files. */
public record Cluster(String name, String folder, String hadoopVersion, boolean readOnly) implements Target {
    static final String ID_PREFIX = "cluster:";

    @Override
    public String id() {
        return ID_PREFIX + name;
    }

    @Override
    public HadoopVersion version() {
        return new HadoopVersion(hadoopVersion);
    }

    @Override
    public Optional<Path> siteFolder() throws CoreException {
        Path path = new File(folder).getAbsoluteFile().toPath();
        if (!Files.isRegularFile(path.resolve("core-site.xml"))) {
            throw Failures.of("cluster.noSiteFiles", folder);
        }
        for (String service : List.of("core", "hdfs", "mapred", "yarn")) {
            requireWellFormed(path.resolve(service + "-site.xml"));
        }
        return Optional.of(path);
    }

    private static void requireWellFormed(Path file) throws CoreException {
        try {
            if (Files.exists(file)) {
                SAXParserFactory parsers = SAXParserFactory.newDefaultInstance();
                parsers.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
                parsers.setFeature("http://xml.org/sax/features/external-general-entities", false);
                parsers.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
                parsers.newSAXParser().parse(file.toFile(), new DefaultHandler());
            }
        } catch (IOException | SAXException | ParserConfigurationException e) {
            int line = e instanceof org.xml.sax.SAXParseException where ? where.getLineNumber() : 1;
            throw Failures.caused(e, "cluster.badXml", file, line, e.getMessage());
        }
    }
}
