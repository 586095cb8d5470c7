/** The Data Flow view, and what starts a preview or a replay. */
@NonNullByDefault({RETURN_TYPE})
package org.howdah.ui.trial;

import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
