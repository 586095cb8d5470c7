package rules;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** A job without a mistake. The tests put one in, and take it out again with the quick fix. */
public class Sales extends Configured implements Tool {
    static int factor = 1;

    public static class Item implements WritableComparable<Item> {
        private String name;
        private int size;

        public Item() {}

        Item(String name) {
            this.name = name;
            size = name.length();
        }

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeUTF(name);
            out.writeInt(size);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            name = in.readUTF();
            size = in.readInt();
        }

        @Override
        public int compareTo(Item other) {
            return name.compareTo(other.name);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Item && compareTo((Item) other) == 0;
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }

        @Override
        public String toString() {
            return name;
        }
    }

    public static class Parse extends Mapper<LongWritable, Text, Item, LongWritable> {
        private MultipleOutputs<Item, LongWritable> outputs;

        @Override
        protected void setup(Context context) {
            outputs = new MultipleOutputs<>(context);
        }

        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] cells = new String(line.getBytes(), 0, line.getLength(), "UTF-8").split(",");
            Configuration conf = context.getConfiguration();
            long amount = Long.parseLong(cells[1]) * conf.getInt("factor", 1) + conf.getInt("bonus", 0);
            if (amount < 0) {
                outputs.write("refunds", new Item(cells[0]), new LongWritable(amount));
            } else {
                context.write(new Item(cells[0]), new LongWritable(amount));
            }
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            outputs.close();
        }
    }

    public static class Sum extends Reducer<Item, LongWritable, Item, LongWritable> {
        @Override
        protected void reduce(Item item, Iterable<LongWritable> parts, Context context)
                throws IOException, InterruptedException {
            long sum = 0;
            for (LongWritable part : parts) {
                sum += part.get();
            }
            context.write(item, new LongWritable(sum));
        }
    }

    public static class ByName extends Partitioner<Item, LongWritable> {
        @Override
        public int getPartition(Item key, LongWritable value, int reducers) {
            return key.toString().length() % reducers;
        }
    }

    public static class Report extends Reducer<Item, LongWritable, Text, LongWritable> {
        protected void reduce(Item key, Iterable<LongWritable> amounts, Context context)
                throws IOException, InterruptedException {
            List<LongWritable> kept = new ArrayList<>();
            for (LongWritable amount : amounts) {
                kept.add(new LongWritable(Long.parseLong(amount.toString())));
            }
            context.write(
                    new Text(key.toString()),
                    new LongWritable(kept.stream().mapToLong(LongWritable::get).sum()));
        }
    }

    public static class Lines extends FileOutputFormat<Text, LongWritable> {
        @Override
        public RecordWriter<Text, LongWritable> getRecordWriter(TaskAttemptContext task) throws IOException {
            Path folder = getDefaultWorkFile(task, "").getParent();
            FSDataOutputStream out = folder.getFileSystem(task.getConfiguration())
                    .create(new Path(folder, getUniqueFile(task, "total", "")));
            return new RecordWriter<Text, LongWritable>() {
                @Override
                public void write(Text name, LongWritable total) throws IOException {
                    out.write((name + "\t" + total + "\n").getBytes("UTF-8"));
                }

                @Override
                public void close(TaskAttemptContext context) throws IOException {
                    out.close();
                }
            };
        }
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new Sales(), args));
    }

    @Override
    public int run(String[] args) throws Exception {
        Configuration conf = getConf();
        conf.setInt("factor", 2);
        Job job = Job.getInstance(conf, "sales");
        job.setMapperClass(Parse.class);
        job.setMapOutputKeyClass(Item.class);
        job.setMapOutputValueClass(LongWritable.class);
        job.setCombinerClass(Sum.class);
        job.setReducerClass(Report.class);
        job.setNumReduceTasks(2);
        job.setOutputKeyClass(Text.class);
        job.setOutputFormatClass(Lines.class);
        MultipleOutputs.addNamedOutput(job, "refunds", TextOutputFormat.class, Item.class, LongWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        return job.waitForCompletion(true) ? 0 : 1;
    }
}
