package org.howdah.ui.launch;

import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.howdah.core.launch.ClearWay;
import org.howdah.ui.Messages;
import org.howdah.ui.trial.DataFlowView;

/** What is done with a launch once it is chosen. */
enum Start {
    RUN("run.title", "run.run"),
    DEBUG("run.debugTitle", "run.debug"),
    PREVIEW("run.previewTitle", "run.preview");

    private final String titleKey;
    private final String buttonKey;

    Start(String titleKey, String buttonKey) {
        this.titleKey = titleKey;
        this.buttonKey = buttonKey;
    }

    String title() {
        return Messages.text(titleKey);
    }

    String button() {
        return Messages.text(buttonKey);
    }

    void launch(ILaunchConfiguration configuration) {
        ClearWay.hurryBuild();
        if (this == PREVIEW) {
            DataFlowView.preview(configuration);
        } else {
            DebugUITools.launch(configuration, this == DEBUG ? ILaunchManager.DEBUG_MODE : ILaunchManager.RUN_MODE);
        }
    }
}
