package org.howdah.protocol;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** What the IDE offers the driver of a real run, which may reach a cluster. */
public interface DriverHost extends ProgramHost {
    /** The program is about to change files on a cluster. */
    @JsonRequest
    CompletableFuture<Verdict> changing(Place fileSystem);

    /** The job asks for larger containers than these limits, which are by the settings' names. */
    @JsonRequest
    CompletableFuture<Verdict> tooLarge(JobPlan plan, Map<String, Integer> limits);

    @JsonRequest
    CompletableFuture<Verdict> waiting(Waiting facts);
}
