/** Previews and replays: what starts them, and what is made of their results. */
@NonNullByDefault
package org.howdah.core.trial;

import org.eclipse.jdt.annotation.NonNullByDefault;
