package orders;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** As users write it: an address in the code, in tasks too, and files outside the job's output folder. */
public class Orders {
    static final String HDFS = "hdfs://" + "127.0.0.1:9";

    public static class Lines extends Mapper<LongWritable, Text, Text, NullWritable> {
        @Override
        protected void map(LongWritable key, Text line, Context context) throws IOException, InterruptedException {
            context.write(line, NullWritable.get());
        }
    }

    public static class ByCategory extends FileOutputFormat<Text, NullWritable> {
        @Override
        public RecordWriter<Text, NullWritable> getRecordWriter(TaskAttemptContext task) throws IOException {
            FSDataOutputStream fruit =
                    FileSystem.get(task.getConfiguration()).create(new Path(HDFS + "/categories/fruit.txt"));
            FileSystem files = FileSystem.newInstance(URI.create(HDFS), new Configuration());
            FSDataOutputStream frozen = files.create(new Path("/categories/frozen.txt"));
            FSDataOutputStream vegetable = files.create(new Path(HDFS + "/categories/vegetable.txt"));
            return new RecordWriter<Text, NullWritable>() {
                @Override
                public void write(Text key, NullWritable value) throws IOException {
                    String order = key.toString();
                    (order.contains("1") ? fruit : order.contains("2") ? frozen : vegetable).writeBytes(order + "\n");
                }

                @Override
                public void close(TaskAttemptContext context) throws IOException {
                    fruit.close();
                    frozen.close();
                    vegetable.close();
                }
            };
        }
    }

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.set("fs.defaultFS", HDFS);
        FileSystem.get(conf).delete(new Path("/src"), true);
        Job job = Job.getInstance(conf);
        job.setJarByClass(Orders.class);
        job.setMapperClass(Lines.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(NullWritable.class);
        job.setOutputFormatClass(ByCategory.class);
        FileInputFormat.setInputPaths(job, new Path(HDFS + "/orders"));
        FileOutputFormat.setOutputPath(job, new Path(HDFS + "/orders-done"));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
