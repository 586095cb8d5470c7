import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * Jobs whose results would show a shared static, another order of values or another number of spills. After the input
 * and output, each argument is a job: MAPPER,REDUCER,COMBINES,REDUCERS,SORT_MB,CHAINED.
 */
public class Touchy {
    static int fromDriver;
    static int runs;

    /** Emits each word with a number that differs from line to line. */
    public static class Words extends Mapper<LongWritable, Text, Text, LongWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            for (String word : line.toString().split("\\s")) {
                context.write(new Text(word), new LongWritable(offset.get() + extra()));
            }
            context.getCounter("own", "lines").increment(1);
        }

        long extra() {
            return 0;
        }
    }

    public static class Statics extends Words {
        private static long seen;

        @Override
        long extra() {
            return seen++ + fromDriver;
        }
    }

    public static class Lengths extends Mapper<LongWritable, Text, IntWritable, LongWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            context.write(new IntWritable(line.hashCode() % 500), offset);
        }
    }

    public static class Sum extends Reducer<Object, LongWritable, Object, LongWritable> {
        @Override
        protected void reduce(Object key, Iterable<LongWritable> values, Context context)
                throws IOException, InterruptedException {
            long result = 1;
            for (LongWritable value : values) {
                result = add(result, value.get());
            }
            context.write(key, new LongWritable(result));
        }

        long add(long result, long value) {
            return result + value;
        }
    }

    public static class Ordered extends Sum {
        @Override
        long add(long result, long value) {
            return result * 31 + value;
        }
    }

    public static void main(String[] args) throws Exception {
        if (System.getenv("TOUCHY_USER") != null) {
            System.setProperty("HADOOP_USER_NAME", System.getenv("TOUCHY_USER"));
        }
        fromDriver = 5;
        System.out.println(
                "run " + ++runs + " as " + UserGroupInformation.getCurrentUser().getUserName());
        for (int i = 2; i < args.length; i++) {
            String[] spec = args[i].split(",");
            Configuration conf = new Configuration();
            conf.set("mapreduce.task.io.sort.mb", spec[4]);
            conf.set("mapreduce.client.completion.pollinterval", "20");
            Job job = Job.getInstance(conf, args[i]);
            job.setJarByClass(Touchy.class);
            job.setMapperClass(Class.forName("Touchy$" + spec[0]).asSubclass(Mapper.class));
            job.setReducerClass(spec[1].equals("Sum") ? Sum.class : Ordered.class);
            if (Boolean.parseBoolean(spec[2])) {
                job.setCombinerClass(Ordered.class);
            }
            job.setNumReduceTasks(Integer.parseInt(spec[3]));
            job.setOutputKeyClass(spec[0].equals("Lengths") ? IntWritable.class : Text.class);
            job.setOutputValueClass(LongWritable.class);
            // Stock Hadoop merges several maps in no fixed order, so a reducer that minds gets one.
            String one = spec[1].equals("Sum") ? "" : "/*0*";
            FileInputFormat.addInputPath(
                    job,
                    new Path(
                            (Boolean.parseBoolean(spec[5])
                                    ? args[1] + "/" + (i - 1) + (one.isEmpty() ? "" : "/part-?-00000")
                                    : args[0] + one)));
            FileOutputFormat.setOutputPath(job, new Path(args[1] + "/" + i));
            System.out.println(args[i] + " " + job.waitForCompletion(false) + " " + counters(job));
        }
    }

    private static Map<String, Long> counters(Job job) throws IOException {
        Map<String, Long> counters = new TreeMap<>();
        for (CounterGroup group : job.getCounters()) {
            for (Counter counter : group) {
                if (counter.getName().matches("lines|.*_(RECORDS|GROUPS)")) {
                    counters.put(counter.getName(), counter.getValue());
                }
            }
        }
        return counters;
    }
}
