/** The HDFS Browser: a tree of each target's files, and an editor input for reading one. */
@NonNullByDefault({RETURN_TYPE})
package org.howdah.ui.browser;

import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
