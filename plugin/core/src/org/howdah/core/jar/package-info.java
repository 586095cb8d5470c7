/** What goes into a job's jar, and writing it. Plain Java. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.howdah.core.jar;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
