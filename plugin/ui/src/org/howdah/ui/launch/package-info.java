/** Run on Hadoop in the workbench: its menu entries, tabs, questions and console. */
@NonNullByDefault({RETURN_TYPE})
package org.howdah.ui.launch;

import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
