package example;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.ToolRunner;

/** Counts the rows of each status. */
public class GetCount extends Statistic {
    public static class StatusMapper extends RowMapper {
        public StatusMapper() {
            super("status");
        }

        @Override
        protected long numberFor(long id) {
            return 1;
        }
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new GetCount(), args));
    }

    @Override
    protected void configure(Job job) {
        job.setMapperClass(StatusMapper.class);
        job.setCombinerClass(LongSumReducer.class);
        job.setReducerClass(LongSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
    }
}
