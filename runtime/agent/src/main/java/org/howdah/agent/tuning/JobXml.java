package org.howdah.agent.tuning;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.StringInterner;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.howdah.agent.patch.PrivateFields;
import org.howdah.protocol.SiteFile;

/** What Hadoop 3 writes into a job.xml, and what it makes of that file when it reads it. */
@NonNullByDefault({})
final class JobXml {

    private final List<Setting> settings = new ArrayList<>();

    private static final class Setting {
        String name;
        String value;
        boolean isFinal;
        String[] sources;
    }

    private JobXml() {}

    /** Empty where a text might not come back from XML as it is, or not at all. */
    static Optional<JobXml> of(Configuration conf) throws ReflectiveOperationException {
        JobXml xml = new JobXml();
        synchronized (conf) {
            method("handleDeprecation").invoke(conf);
            Properties values = (Properties) field("properties", conf);
            Set<?> finals = (Set<?>) field("finalParameters", conf);
            Map<?, ?> sources = (Map<?, ?>) field("updatingResource", conf);
            for (Object name : values.keySet()) {
                Setting setting = new Setting();
                setting.name = (String) name;
                setting.value = values.getProperty(setting.name);
                setting.isFinal = finals.contains(name);
                String[] known = sources == null ? null : (String[]) sources.get(name);
                setting.sources = known == null ? new String[0] : known;
                if (!isPlain(setting)) {
                    return Optional.empty();
                }
                xml.settings.add(setting);
            }
        }
        return Optional.of(xml);
    }

    void write(OutputStream out) throws IOException, XMLStreamException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        XMLStreamWriter xml = SiteFile.XML.createXMLStreamWriter(text);
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeStartElement("configuration");
        for (Setting setting : settings) {
            xml.writeCharacters("\n");
            xml.writeStartElement("property");
            SiteFile.writeElement(xml, "name", setting.name);
            SiteFile.writeElement(xml, "value", setting.value);
            SiteFile.writeElement(xml, "final", String.valueOf(setting.isFinal));
            for (String source : setting.sources) {
                SiteFile.writeElement(xml, "source", source);
            }
            xml.writeEndElement();
        }
        xml.writeCharacters("\n");
        xml.writeEndDocument();
        xml.flush();
        text.flush();
    }

    /** The properties are those that the configuration is loading. */
    void loadInto(Configuration conf, Properties properties, String fileName) throws ReflectiveOperationException {
        Method load = method(
                "loadProperty",
                Properties.class,
                String.class,
                String.class,
                String.class,
                boolean.class,
                String[].class);
        Object context = ((AtomicReference<?>) field("deprecationContext", null)).get();
        Map<?, ?> deprecated = (Map<?, ?>)
                PrivateFields.of(context.getClass(), "deprecatedKeyMap").get(context);
        for (Setting setting : settings) {
            String[] sources = Arrays.copyOf(setting.sources, setting.sources.length + 1);
            sources[setting.sources.length] = fileName;
            // A task that compares a setting with == gets away with it, since Hadoop's parser interns.
            String value = setting.value.isEmpty() ? null : StringInterner.weakIntern(setting.value);
            Object renamed = deprecated.get(setting.name);
            String[] keys = renamed == null
                    ? new String[] {StringInterner.weakIntern(setting.name)}
                    : (String[]) PrivateFields.of(renamed.getClass(), "newKeys").get(renamed);
            for (String key : keys) {
                load.invoke(conf, properties, fileName, key, value, setting.isFinal, sources);
            }
        }
    }

    private static boolean isPlain(Setting setting) {
        boolean plain = !setting.name.isEmpty()
                && setting.name.equals(setting.name.trim())
                && isPlain(setting.name)
                && isPlain(setting.value);
        for (String source : setting.sources) {
            plain &= isPlain(source);
        }
        return plain;
    }

    private static boolean isPlain(String text) {
        for (int i = 0; text != null && i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) ? c != '\n' && c != '\t' : c >= Character.MIN_SURROGATE) {
                return false;
            }
        }
        return text != null;
    }

    private static Object field(String name, Configuration conf) throws ReflectiveOperationException {
        return PrivateFields.of(Configuration.class, name).get(conf);
    }

    private static Method method(String name, Class<?>... parameters) throws NoSuchMethodException {
        Method method = Configuration.class.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }
}
