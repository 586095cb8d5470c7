/** Ways to shorten a job that cannot change its result. docs/speed.md has each one's conditions. */
@NonNullByDefault
package org.howdah.agent.tuning;

import org.eclipse.jdt.annotation.NonNullByDefault;
