package example;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Writes "word,count" to a.txt ... z.txt by the word's first letter, and any other word to other.txt. */
public class LetterOutputFormat extends FileOutputFormat<Text, LongWritable> {
    @Override
    public RecordWriter<Text, LongWritable> getRecordWriter(TaskAttemptContext task) throws IOException {
        TaskFiles files = new TaskFiles(task.getConfiguration(), getDefaultWorkFile(task, ""));
        return new RecordWriter<Text, LongWritable>() {
            private final CategoryFiles categories = new CategoryFiles(files, ".txt", task);

            @Override
            public void write(Text word, LongWritable count) throws IOException {
                categories.write(categoryOf(word.toString()), word + "," + count);
            }

            @Override
            public void close(TaskAttemptContext context) throws IOException {
                categories.close();
            }
        };
    }

    private static String categoryOf(String word) {
        char first = word.charAt(0);
        return first < 128 && Character.isLetter(first) ? String.valueOf(Character.toLowerCase(first)) : "other";
    }
}
