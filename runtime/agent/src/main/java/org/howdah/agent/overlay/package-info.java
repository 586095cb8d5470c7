/** The file systems of a preview or replay: they read the real ones, and keep each change in the scratch folder. */
@NonNullByDefault
package org.howdah.agent.overlay;

import org.eclipse.jdt.annotation.NonNullByDefault;
