package org.howdah.core.health;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.howdah.core.Messages;
import org.howdah.core.cluster.Cluster;
import org.howdah.core.cluster.WebPages;
import org.howdah.core.library.HadoopVersion;
import org.howdah.protocol.Answer;
import org.howdah.protocol.ClusterFacts;

/** Compares the chosen Hadoop version with the cluster's own. */
record VersionCheck(Cluster cluster, ClusterFacts facts, Map<String, Answer> answers) {
    Finding check(String title, IProgressMonitor monitor) throws CoreException {
        HadoopVersion chosen = cluster.version();
        String web = cluster.addresses().web().isEmpty()
                ? facts.nameNodeWeb
                : cluster.addresses().web();
        if (facts.overHttp && web.isEmpty()) {
            web = facts.nameNodes.stream().findFirst().orElse("");
        }
        Optional<HadoopVersion> told =
                web.isEmpty() ? Optional.empty() : new WebPages(web, cluster.network()).version(monitor);
        if (told.isPresent()) {
            return compare(title, chosen, told.get());
        }
        List<Answer> met = facts.nameNodes.stream().map(answers::get).toList();
        if (chosen.isClassic() && met.contains(Answer.RPC)) {
            return Finding.failed(title, Messages.text("check.newer", chosen));
        }
        if (!chosen.isClassic() && met.contains(Answer.OTHER) && !met.contains(Answer.RPC)) {
            return Finding.failed(title, Messages.text("check.older"));
        }
        return Finding.unknown(title, Messages.text("check.versionUnknown", chosen));
    }

    private Finding compare(String title, HadoopVersion chosen, HadoopVersion actual) {
        if (chosen.equals(actual)) {
            return Finding.good(title, actual.name());
        }
        boolean fatal = chosen.isClassic() != actual.isClassic() && !facts.overHttp;
        Finding finding = Finding.failed(
                        title, Messages.text(fatal ? "check.mismatch" : "check.differs", actual, chosen))
                .offering(Messages.text("check.useVersion", actual), cluster.with(actual));
        return fatal ? finding : finding.asWarning();
    }
}
