package org.howdah.agent.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallJobsTest {
    @ParameterizedTest
    @CsvSource({
        "100,mapreduce.job.maps=2,true,true",
        "2000000,mapreduce.job.maps=2,true,false",
        "100,mapreduce.job.maps=500,false,false",
        "2000000,mapreduce.job.ubertask.enable=true,false,false",
        "100,mapred.input.format.class=org.apache.hadoop.mapred.lib.NLineInputFormat,true,false",
        "100,mapreduce.admin.map.child.java.opts=-Dmine,true,false",
        "100,mapreduce.framework.name=local,false,false"
    })
    void onlyWhatIsSmallIsTunedAndNeverOverASetting(int bytes, String setting, boolean master, boolean tasks) {
        JobConf earlier = new JobConf();
        earlier.set("mapreduce.framework.name", "yarn");

        SmallJobs.tune(earlier, 0);

        JobConf job = new JobConf(earlier);

        job.set(setting.split("=")[0], setting.split("=")[1]);
        SmallJobs.tune(job, bytes);

        assertEquals(master, job.get(SmallJobs.MASTER_OPTIONS, "").contains("TieredStopAtLevel"));
        assertEquals(tasks, job.get(SmallJobs.MAP_OPTIONS, "").contains("TieredStopAtLevel"));
    }
}
