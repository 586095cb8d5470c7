import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;
import org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Does what drivers in courses and blogs do. Each round's task reports what it saw. The first argument is a file
 * system.
 */
public class Habits extends Mapper<LongWritable, Text, Text, NullWritable> {
    static String setInDriver;
    static final String INITIALISED = String.valueOf(6 * 7);

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
        Configuration conf = context.getConfiguration();
        context.write(
                new Text(String.join(
                        "|",
                        line.toString(),
                        "苹果",
                        ((FileSplit) context.getInputSplit()).getPath().getName(),
                        first("centre"),
                        first("bare.txt"),
                        first(context.getLocalCacheFiles()[0].toUri().getPath()),
                        conf.get("from.root"),
                        conf.get("from.subfolder"),
                        INITIALISED,
                        setInDriver,
                        context.getUser())),
                NullWritable.get());
        context.getCounter("loop", "moved").increment(first("centre").equals("0") ? 1 : 0);
    }

    private static String first(String file) throws IOException {
        return Files.readAllLines(Paths.get(file)).get(0);
    }

    private static Job round(int round, String fileSystem) throws Exception {
        Configuration conf = new Configuration();
        conf.addResource("settings/more.xml");
        conf.set("fs.defaultFS", fileSystem);
        conf.set("yarn.resourcemanager.address", "127.0.0.1:9");
        try (FSDataOutputStream out = FileSystem.get(conf).create(new Path("work/centre" + round))) {
            out.writeBytes(round + "\n");
        }
        Job job = Job.getInstance(conf, "round " + round);
        job.setJarByClass(Habits.class);
        job.setJar("D:/old/habits.jar");
        job.addCacheFile(new URI("work/centre" + round + "#centre"));
        job.addCacheFile(new URI("side/bare.txt"));
        job.setMapperClass(Habits.class);
        job.setNumReduceTasks(0);
        FileInputFormat.addInputPath(job, new Path("work/输入 files"));
        FileOutputFormat.setOutputPath(job, new Path("work/输出 " + round));
        return job;
    }

    public static void main(String[] args) throws Exception {
        System.setProperty("HADOOP_USER_NAME", "student");
        System.setProperty("hadoop.home.dir", "D:\\hadoop-2.7.3");
        setInDriver = "shared";
        FileSystem files = FileSystem.get(new Configuration());
        files.delete(new Path("work"), true);
        files.copyFromLocalFile(new Path("我的 data.txt"), new Path("work/输入 files/我的 data.txt"));
        int round = 0;
        for (long moved = 1; moved > 0; round++) {
            ControlledJob job = new ControlledJob(round(round, args[0]), null);
            if (round == 0) {
                job.getJob().waitForCompletion(false);
            } else {
                JobControl control = new JobControl("rounds");
                control.addJob(job);
                new Thread(control).start();
                while (!control.allFinished()) {
                    Thread.sleep(20);
                }
                control.stop();
            }
            moved = job.getJob().getCounters().findCounter("loop", "moved").getValue();
        }
        System.out.println("轮数 " + round);
        System.exit(0);
    }
}
