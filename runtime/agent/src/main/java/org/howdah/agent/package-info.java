/** The Java agent in each JVM that Howdah starts on Hadoop's jars. This package lists which methods get which hook. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.howdah.agent;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
