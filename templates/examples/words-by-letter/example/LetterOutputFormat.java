package example;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** Writes "word,count" to a.txt ... z.txt by the word's first letter, and any other word to other.txt. */
public class LetterOutputFormat extends FileOutputFormat<Text, LongWritable> {
    @Override
    public RecordWriter<Text, LongWritable> getRecordWriter(TaskAttemptContext task) {
        return new RecordWriter<Text, LongWritable>() {
            private final Map<String, OutputStream> files = new HashMap<>();

            @Override
            public void write(Text word, LongWritable count) throws IOException {
                String category = categoryOf(word.toString());
                if (!files.containsKey(category)) {
                    files.put(category, open(category, task));
                }
                files.get(category).write((word + "," + count + "\n").getBytes(StandardCharsets.UTF_8));
            }

            @Override
            public void close(TaskAttemptContext context) throws IOException {
                for (OutputStream file : files.values()) {
                    file.close();
                }
            }
        };
    }

    private static String categoryOf(String word) {
        char first = word.charAt(0);
        return first < 128 && Character.isLetter(first) ? String.valueOf(Character.toLowerCase(first)) : "other";
    }

    private OutputStream open(String category, TaskAttemptContext task) throws IOException {
        Configuration conf = task.getConfiguration();
        // Several reducers would all write h.txt, so then each adds its number: h-r-00001.txt.
        String name = task.getNumReduceTasks() == 1 ? category + ".txt" : getUniqueFile(task, category, ".txt");
        // Hadoop moves this folder's files to the output only if the task succeeds.
        Path folder = getDefaultWorkFile(task, "").getParent();
        if (!getCompressOutput(task)) {
            return folder.getFileSystem(conf).create(new Path(folder, name), false);
        }
        CompressionCodec codec = ReflectionUtils.newInstance(getOutputCompressorClass(task, GzipCodec.class), conf);
        Path file = new Path(folder, name + codec.getDefaultExtension());
        return codec.createOutputStream(folder.getFileSystem(conf).create(file, false));
    }
}
