/** Checks that a test runs inside an installed Eclipse. Their names keep the build from running them by itself. */
package org.howdah.tests.guests;
