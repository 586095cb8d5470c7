/** The project wizard, and the pages that choose a project's Hadoop and say where Hadoop comes from. */
@NonNullByDefault({RETURN_TYPE})
package org.howdah.ui.project;

import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
