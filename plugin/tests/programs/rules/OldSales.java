package rules;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.mapred.lib.MultipleOutputs;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** The same result as Sales, from the mapred API. */
public class OldSales extends Configured implements Tool {
    static int factor = 1;

    public static class Parse extends MapReduceBase implements Mapper<LongWritable, Text, Text, LongWritable> {
        private MultipleOutputs outputs;
        private JobConf conf;

        @Override
        public void configure(JobConf job) {
            conf = job;
            outputs = new MultipleOutputs(job);
        }

        @Override
        @SuppressWarnings("unchecked")
        public void map(LongWritable offset, Text line, OutputCollector<Text, LongWritable> output, Reporter reporter)
                throws IOException {
            String[] cells = line.toString().split(",");
            long amount = Long.parseLong(cells[1]) * conf.getInt("factor", 1) + conf.getInt("bonus", 0);
            if (amount < 0) {
                outputs.getCollector("refunds", reporter).collect(new Text(cells[0]), new LongWritable(amount));
            } else {
                output.collect(new Text(cells[0]), new LongWritable(amount));
            }
        }

        @Override
        public void close() throws IOException {
            outputs.close();
        }
    }

    public static class Report extends MapReduceBase implements Reducer<Text, LongWritable, Text, Text> {
        @Override
        public void reduce(
                Text key, Iterator<LongWritable> amounts, OutputCollector<Text, Text> output, Reporter reporter)
                throws IOException {
            List<LongWritable> kept = new ArrayList<>();
            while (amounts.hasNext()) {
                kept.add(new LongWritable(amounts.next().get()));
            }
            output.collect(
                    key,
                    new Text("" + kept.stream().mapToLong(LongWritable::get).sum()));
        }
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new OldSales(), args));
    }

    @Override
    public int run(String[] args) throws Exception {
        JobConf job = new JobConf(getConf(), OldSales.class);
        job.setInt("factor", 2);
        job.setMapperClass(Parse.class);
        job.setMapOutputValueClass(LongWritable.class);
        job.setReducerClass(Report.class);
        job.setOutputKeyClass(Text.class);
        MultipleOutputs.addNamedOutput(job, "refunds", TextOutputFormat.class, Text.class, LongWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        JobClient.runJob(job);
        return 0;
    }
}
