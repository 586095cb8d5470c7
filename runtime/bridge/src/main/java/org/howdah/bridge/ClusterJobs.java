package org.howdah.bridge;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapred.JobStatus;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.client.JobFacts;
import org.howdah.agent.client.Reachability;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.protocol.Attempt;
import org.howdah.protocol.JobAddress;
import org.howdah.protocol.JobInfo;
import org.howdah.protocol.JobService;
import org.howdah.protocol.JobState;
import org.howdah.protocol.Words;

/** A cluster's jobs. */
final class ClusterJobs implements JobService {
    private static final long KILL_POLL_MILLIS = 100;
    private static final long PATIENCE_SECONDS = 20;

    private final Client client;
    // Never closed, since that would close the file system that other operations share.
    private final Map<List<Object>, JobClient> clients = new ConcurrentHashMap<>();
    private final Set<List<Object>> answering = ConcurrentHashMap.newKeySet();
    private final Map<String, String> classicNames = new ConcurrentHashMap<>();

    private interface ClientAction<T> {
        @Nullable
        T run(JobClient jobs) throws IOException, InterruptedException;
    }

    private interface JobAction<T> {
        @Nullable
        T run(JobClient jobs, RunningJob job) throws IOException, InterruptedException;
    }

    ClusterJobs(Client client) {
        this.client = client;
    }

    @Override
    public CompletableFuture<List<JobInfo>> jobs() {
        return client.call(() -> HadoopLine.isLocalRunner(client.conf()))
                .thenCompose(local -> local ? CompletableFuture.completedFuture(Collections.emptyList()) : list());
    }

    private CompletableFuture<List<JobInfo>> list() {
        return ask(new JobAddress("", "", Collections.emptyMap()), jobs -> {
            List<JobInfo> all = new ArrayList<>();
            for (JobStatus status : jobs.getAllJobs()) {
                all.add(summary(jobs, status));
            }
            return all;
        });
    }

    @Override
    public CompletableFuture<JobInfo> job(JobAddress address) {
        return patiently(ask(address, jobs -> {
            RunningJob job = find(jobs, address);
            JobInfo info = job == null ? new JobInfo(address.id) : JobFacts.read(job);
            if (job == null) {
                info.state = JobState.UNKNOWN;
            } else if (!HadoopLine.IS_1) {
                info.finished = job.getJobStatus().getFinishTime();
            }
            return info;
        }));
    }

    @Override
    public CompletableFuture<List<Attempt>> attempts(JobAddress address) {
        return patiently(with(address, (jobs, job) -> new Attempts(jobs, job).all()));
    }

    @Override
    public CompletableFuture<Map<String, String>> configuration(JobAddress address) {
        return patiently(with(address, (jobs, job) -> {
            Path file = new Path(job.getJobFile());
            try (InputStream in = client.filesOf(file).open(file)) {
                Configuration conf = new Configuration(false);
                conf.addResource(in);
                return JobFacts.settings(conf);
            }
        }));
    }

    @Override
    public CompletableFuture<String> log(JobAddress address, String attemptId, String name, int maxBytes) {
        return with(address, (jobs, job) -> {
            TaskAttemptID attempt = TaskAttemptID.forName(attemptId);
            LogTail tail = new LogTail(maxBytes);
            if (HadoopLine.IS_1) {
                tail.download(new Attempts(jobs, job).trackerOf(attempt) + "/tasklog?plaintext=true&attemptid="
                        + attempt + "&filter=" + name);
            } else {
                ContainerLogs.of(
                                client,
                                YarnAttempts.report(jobs, attempt),
                                job.getJobStatus().getUsername())
                        .read(name, tail);
            }
            return tail.text();
        });
    }

    @Override
    public CompletableFuture<String> masterFailure(JobAddress address) {
        return with(
                address,
                (jobs, job) -> MasterFailure.read(
                        client,
                        JobFacts.pageOf(job.getTrackingURL()),
                        address.id,
                        job.getJobStatus().getUsername()));
    }

    @Override
    public CompletableFuture<Void> kill(JobAddress address) {
        return ask(address, jobs -> {
            RunningJob job = find(jobs, address);
            if (job != null && !job.isComplete()) {
                job.killJob();
                while (!job.isComplete()) {
                    Thread.sleep(KILL_POLL_MILLIS);
                }
            }
            return null;
        });
    }

    private JobInfo summary(JobClient jobs, JobStatus status) throws IOException {
        JobInfo info = new JobInfo(status.getJobID().toString());
        info.state = JobFacts.stateOf(status.getRunState());
        info.user = status.getUsername();
        info.started = status.getStartTime();
        if (!HadoopLine.IS_1) {
            info.name = status.getJobName();
            info.finished = status.getFinishTime();
            info.page = JobFacts.pageOf(status.getTrackingUrl());
            return info;
        }
        if (!classicNames.containsKey(info.id)) {
            RunningJob job = jobs.getJob(status.getJobID());
            classicNames.put(info.id, job == null ? "" : job.getJobName());
        }
        info.name = classicNames.get(info.id);
        return info;
    }

    private <T> CompletableFuture<T> with(JobAddress address, JobAction<T> action) {
        return ask(address, jobs -> {
            RunningJob job = find(jobs, address);
            if (job == null) {
                throw new IOException(Words.of("job.forgotten", address.id));
            }
            return action.run(jobs, job);
        });
    }

    private static @Nullable RunningJob find(JobClient jobs, JobAddress address) throws IOException {
        try {
            return jobs.getJob(JobID.forName(address.id));
        } catch (IOException e) {
            if (String.valueOf(e.getMessage()).contains("Unknown Job")) {
                return null;
            }
            if (String.valueOf(e.getMessage()).contains("ConnectException")) {
                throw new IOException(Words.of("job.noHistory"), e);
            }
            throw e;
        }
    }

    /** The service is probed only while it is in doubt, since some versions log each probe. */
    private <T> CompletableFuture<T> ask(JobAddress address, ClientAction<T> action) {
        List<Object> key = Arrays.asList(address.user, address.clusterSettings);
        Client.Check check = () -> {
            answering.remove(key);
            Reachability.requireJobService(settingsFor(address));
            answering.add(key);
        };
        CompletableFuture<T> result = client.as(address.user, () -> {
            if (!answering.contains(key)) {
                check.run();
            }
            try {
                if (!clients.containsKey(key)) {
                    clients.put(key, new JobClient(settingsFor(address)));
                }
                return action.run(clients.get(key));
            } catch (IOException e) {
                check.run();
                throw e;
            }
        });
        client.watch(result, check);
        return result;
    }

    private JobConf settingsFor(JobAddress address) {
        JobConf conf = new JobConf(client.conf());
        address.clusterSettings.forEach(conf::set);
        return conf;
    }

    /** Hadoop's client would wait for ever for an application master that this machine cannot reach. */
    private <T> CompletableFuture<T> patiently(CompletableFuture<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        work.whenComplete((value, failure) -> {
            if (failure == null) {
                result.complete(value);
            } else {
                result.completeExceptionally(failure);
            }
        });
        client.after(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS), () -> {
            result.completeExceptionally(new IOException(Words.of("job.silentMaster", PATIENCE_SECONDS)));
            work.cancel(true);
        });
        return result;
    }
}
