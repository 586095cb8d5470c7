package org.howdah.sandbox;

import java.util.Collections;
import java.util.List;
import org.apache.hadoop.security.GroupMappingServiceProvider;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A program that sets HADOOP_USER_NAME names the superuser of its author's cluster. Here each name is one. */
@NonNullByDefault({})
public final class Superusers implements GroupMappingServiceProvider {
    @Override
    public List<String> getGroups(String user) {
        return Collections.singletonList("supergroup");
    }

    @Override
    public void cacheGroupsRefresh() {}

    @Override
    public void cacheGroupsAdd(List<String> groups) {}
}
