/**
 * An agent for a JVM with -Dos.name=Windows. Hadoop's file code keeps that idea; Java's sockets and login are Linux's.
 */
public class AsOnWindows {
    public static void premain(String options) throws Exception {
        Class.forName("org.apache.hadoop.util.Shell");
        System.setProperty("os.name", "Linux");
    }
}
