import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapreduce.Reducer;

/** Passes each pair on. The second reducer's first attempt writes nonsense too, and then has itself killed. */
public class KilledOnce extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        TaskAttemptID attempt = TaskAttemptID.downgrade(context.getTaskAttemptID());
        if (attempt.getTaskID().getId() == 1 && attempt.getId() == 0) {
            for (int i = 0; i < 20_000; i++) {
                context.write(
                        new Text(i % 2 == 0 ? "fruit" : "nonsense" + i % 80), new Text("from the killed attempt"));
            }
            try (JobClient client = new JobClient(context.getConfiguration())) {
                client.getJob(attempt.getJobID()).killTask(attempt, false);
                Thread.sleep(120_000);
            }
        }
    }
}
