package org.howdah.bridge;

import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.yarn.util.ConverterUtils;
import org.howdah.protocol.Words;

/** A master that dies at its start tells the ResourceManager only an exit status. The cause is in its log. */
final class MasterFailure {
    private static final int BYTES = 1 << 18;
    private static final int LINES = 12;
    private static final Pattern ERROR = Pattern.compile(
            "(?m)^.*\\b(ERROR|FATAL)\\b.*\\R((?:[\\w.$]+(?:Error|Exception)\\b.*\\R)(?:(?:\\t|Caused by: ).*\\R?)*+)");

    private MasterFailure() {}

    /** The page is the application's, on the ResourceManager. Empty where the log has no error. */
    @SuppressWarnings("deprecation") // Hadoop 2.6 has no other parser.
    static String read(Client client, String page, String jobId, String owner) throws IOException {
        LogTail answer = new LogTail(BYTES);
        answer.download(URI.create(page)
                .resolve("/ws/v1/cluster/apps/" + jobId.replace("job", "application") + "/appattempts")
                .toString());
        String attempts = answer.text();
        LogTail log = new LogTail(BYTES);
        new ContainerLogs(
                        client,
                        ConverterUtils.toContainerId(last("containerId", attempts)),
                        last("nodeId", attempts),
                        last("nodeHttpAddress", attempts),
                        owner)
                .read("syslog", log);
        Matcher error = ERROR.matcher(log.text());
        if (!error.find()) {
            return "";
        }
        List<String> lines = Arrays.asList(error.group(2).split("\\R"));
        return IntStream.range(0, lines.size())
                .filter(line -> line < LINES || lines.get(line).startsWith("Caused by"))
                .mapToObj(lines::get)
                .collect(Collectors.joining("\n"));
    }

    /** The answer is JSON or XML, by the version. */
    private static String last(String field, String attempts) throws IOException {
        Matcher value = Pattern.compile("(?s).*(?:\"" + field + "\":\"|<" + field + ">)([^\"<]+)")
                .matcher(attempts);
        HadoopFiles.require(value.lookingAt(), Words.of("job.noMasterNode"));
        return value.group(1);
    }
}
