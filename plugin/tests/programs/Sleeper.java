import java.io.IOException;
import java.net.ServerSocket;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** A job that runs until it is killed. Its task makes the file "sleeping" first. */
public class Sleeper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
        // In a container, a socket that asks for all interfaces, as a user's code might.
        boolean container = System.getenv("CONTAINER_ID") != null;
        try (ServerSocket socket = container ? new ServerSocket(0) : null) {
            FileSystem.get(context.getConfiguration()).mkdirs(new Path("sleeping"));
            Thread.sleep(300_000);
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setMapperClass(Sleeper.class);
        job.setNumReduceTasks(0);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        job.waitForCompletion(true);
    }
}
