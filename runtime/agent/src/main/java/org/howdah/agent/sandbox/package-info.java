/**
 * What holds for each process of the Sandbox, containers included. Uses neither Hadoop nor the protocol, which
 * containers lack.
 */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.howdah.agent.sandbox;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
