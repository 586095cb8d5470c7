import java.io.File;
import org.apache.kerby.KOptions;
import org.apache.kerby.kerberos.kerb.client.KrbClient;
import org.apache.kerby.kerberos.kerb.client.KrbOption;

/** What kinit does. The arguments are krb5.conf, a principal, its keytab, the cache and the lifetime in seconds. */
public class Kinit {
    public static void main(String[] arguments) throws Exception {
        KrbClient client = new KrbClient(new File(arguments[0]).getParentFile());
        client.setAllowUdp(false);
        client.init();
        KOptions options = new KOptions();
        options.add(KrbOption.CLIENT_PRINCIPAL, arguments[1]);
        options.add(KrbOption.USE_KEYTAB, true);
        options.add(KrbOption.KEYTAB_FILE, new File(arguments[2]));
        options.add(KrbOption.LIFE_TIME, Integer.parseInt(arguments[4]));
        client.storeTicket(client.requestTgt(options), new File(arguments[3]));
    }
}
