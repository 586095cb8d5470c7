import example.SumReducer;
import example.WordMapper;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Ten word counts, each of the last one's output. */
public class Loop {
    public static void main(String[] args) throws Exception {
        String input = args[0];
        for (int round = 1; round <= 10; round++) {
            String output = round == 10 ? args[1] : args[1] + "-" + round;
            Job job = Job.getInstance(new Configuration(), "round " + round);
            job.setJarByClass(Loop.class);
            job.setMapperClass(WordMapper.class);
            job.setReducerClass(SumReducer.class);
            job.setOutputKeyClass(Text.class);
            job.setOutputValueClass(LongWritable.class);
            FileInputFormat.addInputPath(job, new Path(input));
            FileOutputFormat.setOutputPath(job, new Path(output));
            if (!job.waitForCompletion(true)) {
                System.exit(1);
            }
            input = output;
        }
    }
}
