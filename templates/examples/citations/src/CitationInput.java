package example;

import org.apache.hadoop.mapreduce.Job;

/** The table of citations, on a database server. */
public class CitationInput extends JdbcInputFormat<Citation> {
    public CitationInput() {
        super(Citation.TABLE, Citation::new);
    }

    /** Returns the format that reads the source: a JDBC URL, or else CSV files for the embedded database. */
    public static Class<? extends CitationInput> configure(Job job, String source) {
        if (source.startsWith("jdbc:")) {
            JdbcLogin.configure(job.getConfiguration(), job.getCredentials(), source, System.getProperty("user.name"));
            return CitationInput.class;
        }
        job.getConfiguration().set(EmbeddedInput.SOURCE, source);
        return EmbeddedInput.class;
    }
}
