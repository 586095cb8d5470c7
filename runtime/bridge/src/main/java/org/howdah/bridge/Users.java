package org.howdah.bridge;

import java.io.IOException;
import java.security.PrivilegedExceptionAction;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.security.UserGroupInformation;

/** Acts as the user that a run had, which a program may have chosen itself. */
final class Users {
    // Hadoop caches a connection for each of these objects, so there is one for each name.
    private final Map<String, UserGroupInformation> byName = new ConcurrentHashMap<>();

    <T> T as(String name, PrivilegedExceptionAction<T> action) throws IOException, InterruptedException {
        UserGroupInformation login = UserGroupInformation.getLoginUser();
        if (name.isEmpty() || name.equals(login.getShortUserName())) {
            return login.doAs(action);
        }
        return byName.computeIfAbsent(name, UserGroupInformation::createRemoteUser)
                .doAs(action);
    }
}
