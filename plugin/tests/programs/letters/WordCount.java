package letters;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** As users write it: it sets the key's class twice and the value's never, and drops the status. */
public class WordCount extends Configured implements Tool {
    public static class Split extends Mapper<Object, Text, Text, IntWritable> {
        @Override
        public void map(Object key, Text value, Context context) throws IOException, InterruptedException {
            StringTokenizer words = new StringTokenizer(value.toString());
            while (words.hasMoreTokens()) {
                context.write(new Text(words.nextToken()), new IntWritable(1));
            }
        }
    }

    public static class Sum extends Reducer<Text, IntWritable, Text, IntWritable> {
        @Override
        public void reduce(Text key, Iterable<IntWritable> values, Context context)
                throws IOException, InterruptedException {
            int sum = 0;
            for (IntWritable value : values) {
                sum += value.get();
            }
            context.write(key, new IntWritable(sum));
        }
    }

    public static class ByLetter extends FileOutputFormat<Text, IntWritable> {
        @Override
        public RecordWriter<Text, IntWritable> getRecordWriter(TaskAttemptContext task) throws IOException {
            Path work = ((FileOutputCommitter) getOutputCommitter(task)).getWorkPath();
            FileSystem files = work.getFileSystem(task.getConfiguration());
            Map<String, FSDataOutputStream> open = new HashMap<>();
            return new RecordWriter<Text, IntWritable>() {
                @Override
                public void write(Text key, IntWritable value) throws IOException {
                    char first = key.toString().toLowerCase().charAt(0);
                    String name = first >= 'a' && first <= 'z' ? first + ".txt" : "other.txt";
                    if (!open.containsKey(name)) {
                        open.put(name, files.create(new Path(work, name), false));
                    }
                    open.get(name).writeBytes(key + "," + value + "\n");
                }

                @Override
                public void close(TaskAttemptContext context) throws IOException {
                    for (FSDataOutputStream out : open.values()) {
                        out.close();
                    }
                }
            };
        }
    }

    @Override
    public int run(String[] args) throws Exception {
        Job job = new Job(getConf(), "word count");
        job.setJarByClass(WordCount.class);
        job.setMapperClass(Split.class);
        job.setReducerClass(Sum.class);
        job.setMapOutputValueClass(IntWritable.class);
        job.setOutputKeyClass(IntWritable.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputFormatClass(ByLetter.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        return job.waitForCompletion(true) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception {
        ToolRunner.run(new WordCount(), args);
    }
}
