package org.howdah.core.health;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.core.runtime.CoreException;
import org.howdah.core.Messages;
import org.howdah.core.cluster.Cluster;
import org.howdah.core.cluster.WebPages;
import org.howdah.protocol.Answer;

/** Explains what a client met at a service's address. */
final class AddressCheck {
    private final Cluster cluster;
    private final Map<String, Answer> answers;

    AddressCheck(Cluster cluster, Map<String, Answer> answers) {
        this.cluster = cluster;
        this.answers = answers;
    }

    Finding names() throws CoreException {
        String step = Messages.text("check.names");
        List<String> unknown = hosts(answer -> answer == Answer.UNKNOWN_HOST);
        if (unknown.isEmpty()) {
            return Finding.good(step, String.join(", ", hosts(answer -> true)));
        }
        Finding finding = Finding.failed(step, Messages.text("check.unknownHost", String.join(", ", unknown)));
        String web = cluster.addresses().web();
        String address = web.isEmpty() ? "" : new WebPages(web, cluster.network()).host();
        return unknown.size() == 1 && address.matches("[\\d.]+")
                ? finding.offering(
                        Messages.text("check.map", unknown.get(0), address),
                        cluster.with(cluster.network().mapping(unknown.get(0), address)))
                : finding;
    }

    /** One address that answers is enough for a service with failover. */
    Finding ports(String step, List<String> addresses, boolean overHttp, String usualPorts) {
        List<String> problems = addresses.stream()
                .flatMap(address -> problem(address, overHttp, usualPorts).stream())
                .toList();
        if (problems.isEmpty()) {
            return Finding.good(step, String.join(", ", addresses));
        }
        Finding finding = Finding.failed(step, String.join("\n", problems));
        return problems.size() < addresses.size() ? finding.asWarning() : finding;
    }

    /** A ResourceManager on standby does not listen for clients, so one that answers is all that can be asked. */
    Finding anyPort(String step, List<String> addresses, String usualPorts) {
        List<String> live = addresses.stream()
                .filter(address -> problem(address, false, usualPorts).isEmpty())
                .toList();
        return ports(step, live.isEmpty() ? addresses : live, false, usualPorts);
    }

    private Optional<String> problem(String address, boolean overHttp, String usualPorts) {
        return Optional.of(
                        switch (answers.getOrDefault(address, Answer.UNKNOWN_HOST)) {
                            case UNKNOWN_HOST -> Messages.text("check.noHost", address);
                            case REFUSED -> Messages.text("check.refused", address, usualPorts);
                            case SILENT -> Messages.text("check.silent", address);
                            case NO_PROXY ->
                                Messages.text("check.noProxy", cluster.network().socksProxy());
                            case WEB -> overHttp ? "" : Messages.text("check.webPort", address, usualPorts);
                            case RPC -> overHttp ? Messages.text("check.rpcPort", address) : "";
                            case OTHER -> "";
                        })
                .filter(text -> !text.isEmpty());
    }

    private List<String> hosts(Predicate<Answer> wanted) {
        return answers.entrySet().stream()
                .filter(entry -> wanted.test(entry.getValue()))
                .map(entry -> entry.getKey().replaceFirst(":\\d+$", ""))
                .distinct()
                .toList();
    }
}
