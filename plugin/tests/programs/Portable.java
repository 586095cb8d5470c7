import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.filecache.DistributedCache;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/** A word count that leaves out the words of a cache file, in the API that 1.0.3 to 3.5 share. It prints its result. */
public class Portable extends Mapper<LongWritable, Text, Text, LongWritable> {
    private List<String> stopWords;

    @Override
    protected void setup(Context context) throws IOException {
        stopWords = Files.readAllLines(Paths.get("stop"));
        java.io.File copy = new java.io.File(DistributedCache.getLocalCacheFiles(context.getConfiguration())[0]
                .toUri()
                .getPath());
        stopWords.retainAll(Files.readAllLines(copy.toPath()));
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
        for (String word : line.toString().split(" ")) {
            if (!stopWords.contains(word)) {
                context.write(new Text(word), new LongWritable(1));
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        Configuration conf = new Configuration();
        conf.set("hadoop.job.history.user.location", "none");
        FileSystem files = FileSystem.get(conf);
        files.delete(new Path("portable"), true);
        write(files, "portable/in/words", "苹果 the 苹果\nthe pear\n");
        write(files, "portable/stop.txt", "the\n");
        DistributedCache.createSymlink(conf);
        DistributedCache.addCacheFile(
                new URI(files.makeQualified(new Path("portable/stop.txt")).toUri() + "#stop"), conf);
        Job job = new Job(conf, "portable");
        job.setJarByClass(Portable.class);
        job.setMapperClass(Portable.class);
        job.setReducerClass(LongSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        FileInputFormat.addInputPath(job, new Path("portable/in"));
        FileOutputFormat.setOutputPath(job, new Path("portable/out"));
        if (!job.waitForCompletion(true)) {
            System.exit(1);
        }
        java.io.ByteArrayOutputStream result = new java.io.ByteArrayOutputStream();
        org.apache.hadoop.io.IOUtils.copyBytes(files.open(new Path("portable/out/part-r-00000")), result, conf);
        System.out.println("结果 " + result.toString("UTF-8").replaceAll("\\s", " ") + "on Java "
                + System.getProperty("java.specification.version"));
    }

    private static void write(FileSystem files, String path, String text) throws IOException {
        try (FSDataOutputStream out = files.create(new Path(path))) {
            out.write(text.getBytes("UTF-8"));
        }
    }
}
