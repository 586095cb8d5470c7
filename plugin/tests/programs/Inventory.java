import java.io.IOException;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** One job in each API, with no Tool and no setJarByClass. Their tasks write down what they were given. */
public class Inventory {
    private static String setInDriver;

    public static class NewApi extends Mapper<LongWritable, Text, Text, NullWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            context.write(take(), NullWritable.get());
        }
    }

    public static class OldApi extends MapReduceBase
            implements org.apache.hadoop.mapred.Mapper<LongWritable, Text, Text, NullWritable> {
        @Override
        public void map(LongWritable offset, Text line, OutputCollector<Text, NullWritable> out, Reporter reporter)
                throws IOException {
            out.collect(take(), NullWritable.get());
        }
    }

    static Text take() throws IOException {
        StringBuilder found = new StringBuilder("static " + setInDriver);
        found.append("\nloaded " + shared.FromJar.class.getName() + "\nloaded " + shared.FromProject.class.getName());
        found.append("\npath " + System.getProperty("java.class.path"));
        try (ZipFile jar = new ZipFile("job.jar/job.jar")) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                found.append(entry.isDirectory() ? "" : "\nentry " + entry.getName());
            }
        }
        return new Text(found.toString());
    }

    public static void main(String[] args) throws Exception {
        setInDriver = "set";
        Job first = Job.getInstance();
        first.setMapperClass(NewApi.class);
        first.setNumReduceTasks(0);
        FileInputFormat.addInputPath(first, new Path(args[0]));
        FileOutputFormat.setOutputPath(first, new Path(args[1]));
        first.waitForCompletion(false);

        JobConf second = new JobConf();
        second.setMapperClass(OldApi.class);
        second.setNumMapTasks(1);
        second.setNumReduceTasks(0);
        org.apache.hadoop.mapred.FileInputFormat.addInputPath(second, new Path(args[0]));
        org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(second, new Path(args[2]));
        JobClient.runJob(second);
    }
}
