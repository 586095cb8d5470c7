package example;

import java.io.IOException;
import java.util.Iterator;
import org.apache.commons.csv.CSVFormat;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Writes "sid,title,citations" for each paper that either source has. */
public class JoinReducer extends Reducer<JoinKey, NullWritable, Text, NullWritable> {
    /** The counters. */
    public enum Papers {
        WITHOUT_TITLE,
        FURTHER_TITLES
    }

    @Override
    protected void reduce(JoinKey key, Iterable<NullWritable> records, Context context)
            throws IOException, InterruptedException {
        // The title is sorted first, so no record has to be kept until it comes.
        String title = key.getTitle();
        long titles = 0;
        long citations = 0;
        // Hadoop refills the key at each step.
        for (Iterator<NullWritable> each = records.iterator(); each.hasNext(); ) {
            each.next();
            if (key.isCitation()) {
                citations++;
            } else {
                titles++;
            }
        }
        context.getCounter(Papers.WITHOUT_TITLE).increment(titles == 0 ? 1 : 0);
        context.getCounter(Papers.FURTHER_TITLES).increment(Math.max(0, titles - 1));
        context.write(new Text(CSVFormat.DEFAULT.format(key.getSid(), title, citations)), NullWritable.get());
    }
}
