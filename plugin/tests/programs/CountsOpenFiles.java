import java.io.File;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Passes each pair on, and prints the most files that were open, until the task's end. */
public class CountsOpenFiles extends Mapper<Text, Text, Text, Text> {
    private volatile int most;

    @Override
    protected void setup(Context context) {
        int before = open();
        Thread watch = new Thread(() -> {
            while (true) {
                most = Math.max(most, open() - before);
                java.util.concurrent.locks.LockSupport.parkNanos(5_000_000);
            }
        });
        watch.setDaemon(true);
        watch.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("most open files: " + most)));
    }

    private static int open() {
        return new File("/proc/self/fd").list().length;
    }
}
