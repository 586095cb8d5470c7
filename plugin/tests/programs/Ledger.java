import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Iterator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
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
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.GenericOptionsParser;

/** Adds up lines of ACCOUNT,AMOUNT. The first argument is the API: the new one trips in map, the old in reduce. */
public class Ledger {
    public static class Entries extends Mapper<LongWritable, Text, Text, LongWritable> {
        private String separator;

        @Override
        protected void setup(Context context) throws IOException {
            String file = context.getConfiguration().get("separator.file");
            separator = file == null ? "," : Files.readAllLines(Paths.get(file)).get(0);
        }

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] cells = line.toString().split(separator);
            try {
                Long.parseLong(context.getInputSplit().getLength() < 1000 ? cells[0] : "0");
            } catch (NumberFormatException named) {
                line.clear();
            }
            long amount = Long.parseLong(cells[1]);
            context.write(new Text(cells[0]), new LongWritable(amount));
        }
    }

    public static class OldEntries extends MapReduceBase
            implements org.apache.hadoop.mapred.Mapper<LongWritable, Text, Text, Text> {
        @Override
        public void map(LongWritable offset, Text line, OutputCollector<Text, Text> out, Reporter reporter)
                throws IOException {
            String[] cells = line.toString().split(",");
            out.collect(new Text(cells[0]), new Text(cells[1]));
        }
    }

    public static class OldSums extends MapReduceBase
            implements org.apache.hadoop.mapred.Reducer<Text, Text, Text, Text> {
        @Override
        public void reduce(Text account, Iterator<Text> amounts, OutputCollector<Text, Text> out, Reporter reporter)
                throws IOException {
            long sum = 0;
            while (amounts.hasNext()) {
                sum += Long.parseLong(amounts.next().toString());
            }
            out.collect(account, new Text(String.valueOf(sum)));
        }
    }

    public static void main(String[] all) throws Exception {
        Configuration conf = new Configuration();
        String[] args = new GenericOptionsParser(conf, all).getRemainingArgs();
        if (args[0].equals("mapred")) {
            JobConf old = new JobConf(conf, Ledger.class);
            old.setMapperClass(OldEntries.class);
            old.setReducerClass(OldSums.class);
            old.setOutputKeyClass(Text.class);
            old.setOutputValueClass(Text.class);
            old.setNumReduceTasks(2);
            org.apache.hadoop.mapred.FileInputFormat.addInputPath(old, new Path(args[1]));
            org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(old, new Path(args[2]));
            JobClient.runJob(old);
            return;
        }
        Job job = Job.getInstance(conf, "ledger");
        job.setJarByClass(Ledger.class);
        job.setMapperClass(Entries.class);
        job.setCombinerClass(LongSumReducer.class);
        job.setReducerClass(LongSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[1]));
        FileOutputFormat.setOutputPath(job, new Path(args[2]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
