/** The Jobs view, and the editor of one job. */
@NonNullByDefault({RETURN_TYPE})
package org.howdah.ui.jobs;

import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
