/** Where jobs run: Local, the Sandbox and clusters, and the processes through which Howdah reaches them. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.howdah.core.cluster;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
