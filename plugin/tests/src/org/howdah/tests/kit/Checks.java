package org.howdah.tests.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.howdah.core.cluster.Cluster;
import org.howdah.core.health.ConnectionTest;
import org.howdah.core.health.Finding;

/** Test Connection without its dialog. */
public record Checks(Map<String, Finding> byStep) {
    public static Checks of(Cluster cluster) {
        Map<String, Finding> findings = new LinkedHashMap<>();
        ConnectionTest.run(cluster, finding -> findings.put(finding.step(), finding), new NullProgressMonitor());
        return new Checks(findings);
    }

    public Finding expect(String step, Finding.Grade grade, String... words) {
        assertTrue(byStep.containsKey(step), byStep::toString);
        assertEquals(grade, byStep.get(step).grade(), byStep::toString);
        Expect.contains(byStep.get(step).text(), words);
        return byStep.get(step);
    }

    public Checks passes() {
        assertEquals(
                List.of(),
                byStep.values().stream()
                        .filter(finding -> finding.grade() == Finding.Grade.FAILED)
                        .toList());
        return this;
    }
}
