import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Deletes a path, as drivers do with their output, and exits with 0 whatever happens. */
public class Delete {
    public static void main(String[] args) {
        try {
            Path path = new Path(args[0]);
            FileSystem files = path.getFileSystem(new Configuration());
            files.delete(path, true);
            System.out.println(files.getUri());
        } catch (Exception e) {
            e.printStackTrace();
        }
    }
}
