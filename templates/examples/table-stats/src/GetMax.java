package example;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ToolRunner;

/** Finds each owner's largest id. */
public class GetMax extends Statistic {
    public static class OwnerMapper extends RowMapper {
        public OwnerMapper() {
            super("owner");
        }
    }

    /** The largest of several maxima is the maximum, so it also serves as the combiner. */
    public static class MaxReducer extends Reducer<Text, LongWritable, Text, LongWritable> {
        @Override
        protected void reduce(Text owner, Iterable<LongWritable> ids, Context context)
                throws IOException, InterruptedException {
            long largest = Long.MIN_VALUE;
            for (LongWritable id : ids) {
                largest = Math.max(largest, id.get());
            }
            context.write(owner, new LongWritable(largest));
        }
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new GetMax(), args));
    }

    @Override
    protected void configure(Job job) {
        job.setMapperClass(OwnerMapper.class);
        job.setCombinerClass(MaxReducer.class);
        job.setReducerClass(MaxReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
    }
}
