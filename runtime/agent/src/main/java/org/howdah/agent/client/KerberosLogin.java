package org.howdah.agent.client;

import java.io.IOException;
import java.lang.reflect.Field;
import javax.security.auth.Subject;
import javax.security.auth.kerberos.KerberosTicket;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.howdah.protocol.Connection;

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
                throw new IOException(
                        "This cluster needs Kerberos, and your ticket has expired or is missing. Run kinit"
                                + (connection.ticketCache.isEmpty() ? "" : " -c " + connection.ticketCache)
                                + " and try again, or give the cluster a keytab. Eclipse needs no restart.");
            }
        }
    }

    private static void useKeytab(Connection connection) throws IOException {
        try {
            UserGroupInformation.loginUserFromKeytab(connection.principal, connection.keytab);
        } catch (IOException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new IOException(
                    "Kerberos did not accept " + connection.principal + " with the keytab " + connection.keytab + " ("
                            + String.valueOf(cause.getMessage()).trim()
                            + "). Check the principal, the keytab, krb5.conf and this machine's clock.",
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
            throw new IOException("Howdah cannot read the Kerberos login of this Hadoop version.", e);
        }
    }
}
