import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Fills a folder with so many empty files. */
public class ManyFiles {
    public static void main(String[] arguments) throws Exception {
        FileSystem files = FileSystem.get(new Configuration());
        List<Callable<Boolean>> creations = new ArrayList<>();
        for (int i = 0; i < Integer.parseInt(arguments[1]); i++) {
            Path file = new Path(arguments[0], String.format("file-%07d", i));
            creations.add(() -> files.createNewFile(file));
        }
        ExecutorService threads = Executors.newFixedThreadPool(16);
        threads.invokeAll(creations);
        threads.shutdown();
    }
}
