/** Files on this machine and on clusters, behind one interface. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.howdah.core.files;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
