/** The class wizards, and the source action for Writables. */
@NonNullByDefault({RETURN_TYPE})
package org.howdah.ui.templates;

import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
