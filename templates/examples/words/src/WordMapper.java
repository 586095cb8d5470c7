package example;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.StringTokenizer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Emits (word, 1) for each word of a line. The input key is the line's offset in its file. */
public class WordMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
    // White space, and the byte order mark that some editors put at the start of a file.
    private static final String SEPARATORS = " \t\r\n\f\uFEFF";
    private static final LongWritable ONE = new LongWritable(1);

    private final Text word = new Text();

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
        StringTokenizer words = new StringTokenizer(decode(line, context), SEPARATORS);
        while (words.hasMoreTokens()) {
            word.set(words.nextToken());
            context.write(word, ONE);
        }
    }

    /** Unlike toString(), this fails on text in another encoding, whose words would be counted as garbage. */
    private String decode(Text line, Context context) throws IOException {
        try {
            return Text.decode(line.getBytes(), 0, line.getLength(), false);
        } catch (CharacterCodingException e) {
            throw new IOException(context.getInputSplit() + " is not UTF-8 text. Save the file as UTF-8.", e);
        }
    }
}
