package org.howdah.agent.client;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.security.UserGroupInformation;
import org.howdah.protocol.JobFolders;

/** Reads from a configuration where a user's jobs keep their own files. */
public final class YarnFolders {
    private YarnFolders() {}

    public static JobFolders of(Configuration conf) throws IOException {
        String user = UserGroupInformation.getCurrentUser().getShortUserName();
        String staging = conf.get(MRJobConfig.MR_AM_STAGING_DIR, MRJobConfig.DEFAULT_MR_AM_STAGING_DIR);
        String history = conf.get("mapreduce.jobhistory.intermediate-done-dir", staging + "/history/done_intermediate");
        return new JobFolders(qualify(staging + "/" + user + "/.staging", conf), qualify(history + "/" + user, conf));
    }

    private static String qualify(String folder, Configuration conf) throws IOException {
        Path path = new Path(folder);
        return path.getFileSystem(conf).makeQualified(path).toUri().toString();
    }
}
