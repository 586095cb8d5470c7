/** Howdah without a user interface. This package holds what all its features share. No Hadoop class loads here. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.howdah.core;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
