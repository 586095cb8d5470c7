/** Adding and editing clusters, and starting and stopping the Sandbox. */
@NonNullByDefault({RETURN_TYPE})
package org.howdah.ui.cluster;

import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
