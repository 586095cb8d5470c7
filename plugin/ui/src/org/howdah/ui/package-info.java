/** Howdah's wizards, views and dialogs. They read the user's choices and hand the work to the core. */
@NonNullByDefault({RETURN_TYPE})
package org.howdah.ui;

import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
