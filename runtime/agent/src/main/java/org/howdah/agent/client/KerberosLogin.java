package org.howdah.agent.client;

import java.io.IOException;
import java.lang.reflect.Field;
import javax.security.auth.Subject;
import javax.security.auth.kerberos.KerberosTicket;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.howdah.protocol.Connection;
import org.howdah.protocol.Words;

/** Keeps the login good, from a keytab or from the ticket cache that kinit fills. */
public final class KerberosLogin {
    private KerberosLogin() {}

    public static boolean isNeeded(Configuration conf) {
        return "kerberos"
                .equalsIgnoreCase(conf.get("hadoop.security.authentication", "").trim());
    }

    /** Logs in again where the ticket has expired, and explains where that gives no new one. */
    public static synchronized void ensure(Connection connection) throws IOException {
        if (!connection.keytab.isEmpty()) {
            if (!UserGroupInformation.isLoginKeytabBased() || !hasTicket()) {
                useKeytab(connection);
            }
        } else if (!hasTicket()) {
            UserGroupInformation.loginUserFromSubject(null);
            if (!hasTicket()) {
                throw new IOException(Words.of(
                        "kerberos.noTicket", connection.ticketCache.isEmpty() ? "" : " -c " + connection.ticketCache));
            }
        }
    }

    private static void useKeytab(Connection connection) throws IOException {
        try {
            UserGroupInformation.loginUserFromKeytab(connection.principal, connection.keytab);
        } catch (IOException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new IOException(
                    Words.of(
                            "kerberos.refused",
                            connection.principal,
                            connection.keytab,
                            String.valueOf(cause.getMessage()).trim()),
                    e);
        }
    }

    private static boolean hasTicket() throws IOException {
        try {
            Field subject = UserGroupInformation.class.getDeclaredField("subject");
            subject.setAccessible(true);
            return ((Subject) subject.get(UserGroupInformation.getLoginUser()))
                    .getPrivateCredentials(KerberosTicket.class).stream()
                            .anyMatch(ticket -> ticket.isCurrent()
                                    && ticket.getServer().getName().startsWith("krbtgt/"));
        } catch (ReflectiveOperationException e) {
            throw new IOException(Words.of("kerberos.unreadable"), e);
        }
    }
}
