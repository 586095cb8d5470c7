package example;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Writes each order to its category's file: fruit.txt or, with several reducers, fruit-r-00001.txt. */
public class OrderOutputFormat extends FileOutputFormat<Text, Text> {
    @Override
    public RecordWriter<Text, Text> getRecordWriter(TaskAttemptContext task) throws IOException {
        TaskFiles files = new TaskFiles(task.getConfiguration(), getDefaultWorkFile(task, ""));
        return new RecordWriter<Text, Text>() {
            private final CategoryFiles categories = new CategoryFiles(files, ".txt", task);

            @Override
            public void write(Text order, Text category) throws IOException {
                categories.write(category.toString(), order.toString());
            }

            @Override
            public void close(TaskAttemptContext context) throws IOException {
                categories.close();
            }
        };
    }
}
