/** How hooks get into classes as they load. Knows nothing of Hadoop. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.howdah.agent.patch;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
