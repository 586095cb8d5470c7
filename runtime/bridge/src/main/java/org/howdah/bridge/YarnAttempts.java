package org.howdah.bridge;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Objects;
import org.apache.hadoop.mapred.ClientCache;
import org.apache.hadoop.mapred.ClientServiceDelegate;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapreduce.TypeConverter;
import org.apache.hadoop.mapreduce.v2.api.protocolrecords.GetTaskAttemptReportRequest;
import org.apache.hadoop.mapreduce.v2.api.protocolrecords.GetTaskAttemptReportResponse;
import org.apache.hadoop.mapreduce.v2.api.records.TaskAttemptReport;
import org.apache.hadoop.yarn.util.Records;
import org.howdah.agent.patch.PrivateFields;
import org.howdah.protocol.Attempt;
import org.howdah.protocol.JobState;
import org.howdah.protocol.Words;

/** An application master and the history server report on each attempt, but Hadoop's client has no method to ask. */
final class YarnAttempts {
    private YarnAttempts() {}

    static TaskAttemptReport report(JobClient jobs, TaskAttemptID attempt) throws IOException {
        GetTaskAttemptReportRequest request = Records.newRecord(GetTaskAttemptReportRequest.class);
        request.setTaskAttemptId(TypeConverter.toYarn(attempt));
        try {
            ClientCache services = (ClientCache)
                    PrivateFields.read(PrivateFields.read(jobs.getClusterHandle(), "client"), "clientCache");
            Method invoke =
                    ClientServiceDelegate.class.getDeclaredMethod("invoke", String.class, Class.class, Object.class);
            invoke.setAccessible(true);
            return ((GetTaskAttemptReportResponse) invoke.invoke(
                            services.getClient(attempt.getJobID()),
                            "getTaskAttemptReport",
                            GetTaskAttemptReportRequest.class,
                            request))
                    .getTaskAttemptReport();
        } catch (ReflectiveOperationException e) {
            throw new IOException(
                    Words.of(
                            "job.noReport",
                            attempt,
                            e.getCause() == null ? e : e.getCause().getMessage()),
                    e);
        }
    }

    static void complete(Attempt attempt, TaskAttemptReport report) {
        attempt.started = Math.max(0, report.getStartTime());
        attempt.finished = Math.max(0, report.getFinishTime());
        attempt.host = Objects.toString(report.getNodeManagerHost(), attempt.host);
        if (attempt.state == JobState.RUNNING && attempt.started == 0) {
            attempt.state = JobState.WAITING;
        }
    }
}
