/**
 * The JVM of one run: starts the user's program, and asks the IDE at the seams of configuration, file changes and
 * submission.
 */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.howdah.agent.driver;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
