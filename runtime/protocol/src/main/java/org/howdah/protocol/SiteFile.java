package org.howdah.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes settings as Hadoop's configuration XML. */
public final class SiteFile {
    /** Kept, since finding one searches each jar. */
    public static final XMLOutputFactory XML = XMLOutputFactory.newInstance();

    private SiteFile() {}

    public static void write(Map<String, String> settings, Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file, UTF_8)) {
            XMLStreamWriter xml = XML.createXMLStreamWriter(out);
            xml.writeStartElement("configuration");
            for (Map.Entry<String, String> setting : settings.entrySet()) {
                xml.writeCharacters("\n  ");
                xml.writeStartElement("property");
                writeElement(xml, "name", setting.getKey());
                writeElement(xml, "value", setting.getValue());
                xml.writeEndElement();
            }
            xml.writeCharacters("\n");
            xml.writeEndElement();
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IOException("Cannot write " + file + ": " + e.getMessage(), e);
        }
    }

    public static void writeElement(XMLStreamWriter xml, String name, String text) throws XMLStreamException {
        xml.writeStartElement(name);
        xml.writeCharacters(text);
        xml.writeEndElement();
    }
}
