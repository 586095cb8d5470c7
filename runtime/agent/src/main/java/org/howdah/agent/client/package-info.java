/** Makes a cluster's own settings work on a desktop: names, proxies, logins, and what only its servers have. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.howdah.agent.client;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
