/** A run that changes nothing real: its jobs stay in this JVM, and each effect outside it is denied. */
@NonNullByDefault
package org.howdah.agent.trial;

import org.eclipse.jdt.annotation.NonNullByDefault;
