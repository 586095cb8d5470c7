/** Records what a sample of the input does in a job. */
@NonNullByDefault
package org.howdah.agent.preview;

import org.eclipse.jdt.annotation.NonNullByDefault;
