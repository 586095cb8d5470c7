package stats;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;
import org.apache.hadoop.util.ProgramDriver;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** As users write it: three Tools behind one entry point, each with a Configuration of its own. */
public class Stats {
    enum Counter {
        LINESKIP
    }

    public static class Columns extends Mapper<LongWritable, Text, Text, IntWritable> {
        @Override
        public void map(LongWritable key, Text line, Context context) throws IOException, InterruptedException {
            int column = context.getConfiguration().getInt("column", 0);
            try {
                String[] cells = line.toString().split(",");
                int id = Integer.parseInt(cells[0]);
                context.write(new Text(cells[column]), new IntWritable(column == 10 ? 1 : id));
            } catch (RuntimeException e) {
                context.getCounter(Counter.LINESKIP).increment(1);
            }
        }
    }

    public static class Fold extends Reducer<Text, IntWritable, Text, IntWritable> {
        @Override
        public void reduce(Text key, Iterable<IntWritable> values, Context context)
                throws IOException, InterruptedException {
            boolean max = context.getConfiguration().getInt("column", 0) == 1;
            int result = 0;
            for (IntWritable value : values) {
                result = max ? Math.max(result, value.get()) : result + value.get();
            }
            context.write(key, new IntWritable(result));
        }
    }

    public static class Statistic extends Configured implements Tool {
        private final int column;

        Statistic(int column) {
            this.column = column;
        }

        @Override
        public int run(String[] args) throws Exception {
            Configuration conf = new Configuration();
            String[] paths = new GenericOptionsParser(conf, args).getRemainingArgs();
            conf.setInt("column", column);
            Job job = new Job(conf, "column " + column);
            job.setJarByClass(Stats.class);
            job.setMapperClass(Columns.class);
            if (column != 6) {
                job.setCombinerClass(Fold.class);
            }
            job.setReducerClass(Fold.class);
            job.setOutputKeyClass(Text.class);
            job.setOutputValueClass(IntWritable.class);
            FileInputFormat.addInputPath(job, new Path(paths[0]));
            FileOutputFormat.setOutputPath(job, new Path(paths[1]));
            job.waitForCompletion(true);
            System.out.println("read "
                    + job.getCounters()
                            .findCounter("org.apache.hadoop.mapred.Task$Counter", "MAP_INPUT_RECORDS")
                            .getValue()
                    + ", skipped "
                    + job.getCounters().findCounter(Counter.LINESKIP).getValue());
            return job.isSuccessful() ? 0 : 1;
        }
    }

    public static class GetCount {
        public static void main(String[] args) throws Exception {
            System.exit(ToolRunner.run(new Statistic(10), args));
        }
    }

    public static class GetMax {
        public static void main(String[] args) throws Exception {
            System.exit(ToolRunner.run(new Statistic(1), args));
        }
    }

    public static class GetSum {
        public static void main(String[] args) throws Exception {
            System.exit(ToolRunner.run(new Statistic(6), args));
        }
    }

    public static void main(String[] args) throws Throwable {
        ProgramDriver programs = new ProgramDriver();
        programs.addClass("getcount", GetCount.class, "rows of each status");
        programs.addClass("getmax", GetMax.class, "each owner's largest id");
        programs.addClass("getsum", GetSum.class, "the sum of each type's ids");
        programs.driver(args);
    }
}
