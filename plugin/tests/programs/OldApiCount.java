import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.mapred.lib.TokenCountMapper;

/** Word count in the mapred API, with no Tool. A third argument is a jar of its own. */
public class OldApiCount {
    public static void main(String[] args) throws Exception {
        JobConf conf = new JobConf();
        conf.setMapperClass(TokenCountMapper.class);
        conf.setReducerClass(LongSumReducer.class);
        conf.setOutputKeyClass(Text.class);
        conf.setOutputValueClass(LongWritable.class);
        FileInputFormat.addInputPath(conf, new Path(args[0]));
        FileOutputFormat.setOutputPath(conf, new Path(args[1]));
        if (args.length > 2) {
            conf.setJar(args[2]);
        }
        JobClient.runJob(conf);
    }
}
