/**
 * Tests in a real workbench, against real daemons. They run off the UI thread, and press the buttons that a user would.
 */
package org.howdah.tests;
