/** The viewer for files and output folders, and the editor for small text files. */
@NonNullByDefault({RETURN_TYPE})
package org.howdah.ui.results;

import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
