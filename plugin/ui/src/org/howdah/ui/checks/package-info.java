/** Quick fixes, completion and hovers in the Java editor, and the page for severities. */
@NonNullByDefault({RETURN_TYPE})
package org.howdah.ui.checks;

import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
