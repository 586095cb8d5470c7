import java.io.File;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.GenericOptionsParser;

/** Prints the settings that its arguments name, and its class folder. */
public class Settings {
    public static void main(String[] args) throws Exception {
        Configuration conf = new JobConf();
        conf.addResource("extra.xml");
        String[] keys = new GenericOptionsParser(conf, args).getRemainingArgs();
        conf.set("code", "code");
        for (String key : keys) {
            System.out.println(key + "=" + conf.get(key));
        }
        System.out.println("classes="
                + new File(Settings.class.getClassLoader().getResource("").toURI()));
    }
}
