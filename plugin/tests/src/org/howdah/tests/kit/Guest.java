package org.howdah.tests.kit;

import java.io.PrintWriter;
import java.util.stream.Stream;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs test classes, in their order, inside an {@link Installation}, and then closes its workbench. */
public final class Guest implements IStartup {
    static final String CLASSES = "howdah.guests";
    static final String ALL_PASSED = "All guests passed.";

    @Override
    public void earlyStartup() {
        String names = System.getProperty(CLASSES);
        if (names != null) {
            Thread thread = new Thread(() -> {
                try {
                    if (Stream.of(names.split(","))
                                    .filter(name -> !passes(name))
                                    .count()
                            == 0) {
                        System.out.println(ALL_PASSED);
                    }
                } finally {
                    Ui.start(PlatformUI.getWorkbench()::close);
                }
            });
            thread.setContextClassLoader(Guest.class.getClassLoader());
            thread.start();
        }
    }

    private static boolean passes(String className) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create(LauncherConfig.builder()
                        .enableTestEngineAutoRegistration(false)
                        .addTestEngines(new JupiterTestEngine())
                        .build())
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(className))
                                .build(),
                        listener);
        TestExecutionSummary summary = listener.getSummary();
        System.out.println(className + ": " + summary.getTestsSucceededCount() + " passed");
        summary.printFailuresTo(new PrintWriter(System.out), 20);
        return summary.getTotalFailureCount() == 0 && summary.getTestsSucceededCount() > 0;
    }
}
