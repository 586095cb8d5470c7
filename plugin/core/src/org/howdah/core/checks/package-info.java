/** The catalogue of problems, and the checks that find them in source, in a job's classes, and in a failure's text. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.howdah.core.checks;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
