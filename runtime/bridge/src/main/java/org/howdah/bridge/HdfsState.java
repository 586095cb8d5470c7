package org.howdah.bridge;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.protocol.ClientProtocol;
import org.apache.hadoop.hdfs.protocol.DatanodeInfo;
import org.apache.hadoop.hdfs.protocol.HdfsConstants;
import org.apache.hadoop.hdfs.protocol.LocatedBlock;
import org.apache.hadoop.io.IOUtils;
import org.eclipse.jdt.annotation.Nullable;
import org.howdah.agent.client.Probe;
import org.howdah.agent.desktop.HadoopLine;
import org.howdah.protocol.DataNodeReach;

/** Asks HDFS itself. Other file systems, WebHDFS and Hadoop 1 give no answers here. */
final class HdfsState {
    private static final int NODES_TRIED = 10;
    private final Configuration conf;
    private final @Nullable DistributedFileSystem hdfs;

    HdfsState(Configuration conf) throws IOException {
        this.conf = conf;
        FileSystem files = FileSystem.get(conf);
        if ("viewfs".equals(files.getUri().getScheme())) {
            files = files.getChildFileSystems()[0];
        }
        hdfs = files instanceof DistributedFileSystem && !HadoopLine.IS_1 ? (DistributedFileSystem) files : null;
    }

    @Nullable
    Boolean isInSafeMode() throws IOException {
        DistributedFileSystem files = hdfs;
        return files == null ? null : Boolean.valueOf(files.isInSafeMode());
    }

    @Nullable
    List<DataNodeReach> dataNodes(@Nullable Path writableFolder) throws IOException {
        DistributedFileSystem files = hdfs;
        if (files == null) {
            return null;
        }
        try {
            return reach(files.getDataNodeStats(HdfsConstants.DatanodeReportType.LIVE));
        } catch (IOException e) {
            if (!String.valueOf(e.getMessage()).contains("Superuser privilege")) {
                throw e;
            }
            return writableFolder == null
                    ? null
                    : reach(placeBlock(Compatible.resolve(writableFolder.getFileSystem(conf), writableFolder)));
        }
    }

    /** Has the NameNode choose DataNodes for a block that is never written. */
    private DatanodeInfo[] placeBlock(Path folder) throws IOException {
        DistributedFileSystem files = (DistributedFileSystem) folder.getFileSystem(conf);
        Path file = new Path(folder, ".howdah-" + UUID.randomUUID());
        OutputStream open = files.create(file, false);
        try {
            // Its parameters differ between versions; all but the first two may be left empty.
            Method addBlock = Arrays.stream(ClientProtocol.class.getMethods())
                    .filter(method -> method.getName().equals("addBlock"))
                    .findFirst()
                    .get();
            Object[] arguments = Arrays.stream(addBlock.getParameterTypes())
                    .map(type -> type == long.class ? Long.valueOf(0) : null)
                    .toArray();
            arguments[0] = file.toUri().getPath();
            arguments[1] = files.getClient().getClientName();
            return ((LocatedBlock) addBlock.invoke(files.getClient().getNamenode(), arguments)).getLocations();
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof IOException ? (IOException) e.getCause() : new IOException(e);
        } finally {
            files.delete(file, false);
            IOUtils.closeStream(open);
        }
    }

    private List<DataNodeReach> reach(DatanodeInfo[] nodes) {
        List<DataNodeReach> found = new ArrayList<>();
        List<CompletableFuture<Void>> probes = new ArrayList<>();
        for (DatanodeInfo node : Arrays.copyOf(nodes, Math.min(nodes.length, NODES_TRIED))) {
            DataNodeReach reach = new DataNodeReach();
            reach.hostName = node.getHostName();
            reach.address = node.getXferAddr(false);
            probes.add(Probe.knock(reach.address, conf).thenAccept(answer -> reach.byAddress = answer.isAlive()));
            probes.add(Probe.knock(node.getXferAddr(true), conf).thenAccept(answer -> reach.byName = answer.isAlive()));
            found.add(reach);
        }
        probes.forEach(CompletableFuture::join);
        return found;
    }
}
