import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Runs several drivers in one JVM. Each argument is a class and its arguments, with commas between them. */
public class RunAll {
    public static void main(String[] args) throws Exception {
        int worst = 0;
        for (String run : args) {
            String[] words = run.split(",");
            Configuration conf = new Configuration();
            conf.setInt("mapreduce.client.progressmonitor.pollinterval", 10);
            conf.setInt("mapreduce.client.completion.pollinterval", 10);
            conf.setInt("mapreduce.task.io.sort.mb", 2);
            System.err.println(words[0] + " starts");
            int status = 1;
            try {
                Tool tool = Class.forName(words[0])
                        .asSubclass(Tool.class)
                        .getConstructor()
                        .newInstance();
                status = ToolRunner.run(conf, tool, Arrays.copyOfRange(words, 1, words.length));
            } catch (Exception | Error e) {
                e.printStackTrace();
            }
            System.err.println(words[0] + " returned " + status);
            worst = Math.max(worst, status);
        }
        System.exit(worst);
    }
}
