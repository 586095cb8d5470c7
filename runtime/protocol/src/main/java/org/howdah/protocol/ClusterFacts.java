package org.howdah.protocol;

import java.util.ArrayList;
import java.util.List;

/** Where a cluster's settings say that its services are, as HOST:PORT. */
public final class ClusterFacts {
    public String fileSystem = "";
    public List<String> nameNodes = new ArrayList<>();
    /** Whether those are web ports, as for WebHDFS. */
    public boolean overHttp;
    /** Empty where the settings name none. */
    public String nameNodeWeb = "";
    /** None where jobs would run locally. */
    public List<String> jobServices = new ArrayList<>();

    public String historyServer = "";
}
