/** One run of a program, and the rules that hold for each job that it submits. Knows nothing of JDT's launching. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.howdah.core.run;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
