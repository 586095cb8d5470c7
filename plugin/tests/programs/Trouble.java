import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Fails in the way that its first argument names. Its mapper is chosen at run time, where no editor sees it. */
public class Trouble extends Configured implements Tool {
    public static class Task extends Mapper<LongWritable, Text, LongWritable, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            try {
                misbehave(context.getConfiguration().get("trouble"), line);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
            context.write(offset, line);
        }

        private static void misbehave(String how, Text line)
                throws ReflectiveOperationException, InterruptedException, IOException {
            List<byte[]> hoard = new ArrayList<>();
            switch (how) {
                case "number":
                    Integer.parseInt(line.toString());
                    break;
                case "reflection":
                    java.net.URI.class.getDeclaredField("path").setAccessible(true);
                    break;
                case "disk":
                    Files.write(Paths.get("/dev/full"), line.copyBytes());
                    break;
                case "class":
                    Class.forName("com.example.Absent");
                    break;
                case "heap":
                    while (hoard.size() < 1000) {
                        hoard.add(new byte[1 << 20]);
                    }
                    break;
                case "memory":
                    while (hoard.size() < 11_000) {
                        hoard.add(new byte[100_000]);
                    }
                    Thread.sleep(1000);
                    break;
                default:
                    break;
            }
        }
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new Trouble(), args));
    }

    @Override
    public int run(String[] args) throws Exception {
        getConf().set("trouble", args[0]);
        Job job = Job.getInstance(getConf(), "trouble");
        job.setMapperClass(
                Class.forName(getConf().get("mapper", Task.class.getName())).asSubclass(Mapper.class));
        FileInputFormat.addInputPath(job, new Path(args[1]));
        FileOutputFormat.setOutputPath(job, new Path(args[2]));
        return job.waitForCompletion(true) ? 0 : 1;
    }
}
