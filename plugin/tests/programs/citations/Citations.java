package citations;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Iterator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.db.DBConfiguration;
import org.apache.hadoop.mapred.lib.db.DBInputFormat;
import org.apache.hadoop.mapred.lib.db.DBWritable;

/** As users write it for Hadoop 1.0: no arguments, with the tracker, the output and the password in the code. */
public class Citations {
    public static class Row implements Writable, DBWritable {
        int sid;

        @Override
        public void readFields(ResultSet row) throws SQLException {
            sid = row.getInt(2);
        }

        @Override
        public void write(PreparedStatement statement) throws SQLException {
            statement.setInt(1, sid);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            sid = in.readInt();
        }

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeInt(sid);
        }
    }

    public static class Cite extends MapReduceBase implements Mapper<LongWritable, Row, IntWritable, IntWritable> {
        @Override
        public void map(LongWritable key, Row row, OutputCollector<IntWritable, IntWritable> out, Reporter reporter)
                throws IOException {
            out.collect(new IntWritable(row.sid), new IntWritable(1));
        }
    }

    public static class Count extends MapReduceBase
            implements Reducer<IntWritable, IntWritable, IntWritable, IntWritable> {
        @Override
        public void reduce(
                IntWritable sid,
                Iterator<IntWritable> ones,
                OutputCollector<IntWritable, IntWritable> out,
                Reporter reporter)
                throws IOException {
            int count = 0;
            while (ones.hasNext()) {
                count += ones.next().get();
            }
            out.collect(sid, new IntWritable(count));
        }
    }

    public static void main(String[] args) throws Exception {
        JobConf conf = new JobConf(Citations.class);
        conf.set("mapred.job.tracker", "127.0.0.1:9");
        conf.setInputFormat(DBInputFormat.class);
        DBConfiguration.configureDB(
                conf, "com.mysql.jdbc.Driver", "jdbc:mysql://DATABASE/papers?useSSL=false", "reader", "tiger-lily-42");
        DBInputFormat.setInput(conf, Row.class, "slist_8", null, "uid_", "uid_", "sid");
        conf.setMapperClass(Cite.class);
        conf.setReducerClass(Count.class);
        conf.setOutputKeyClass(IntWritable.class);
        conf.setOutputValueClass(IntWritable.class);
        FileOutputFormat.setOutputPath(conf, new Path("cited"));
        JobClient.runJob(conf);
    }
}
