/** What the tests share: driving widgets, making projects, running launches and stock Hadoop. */
package org.howdah.tests.kit;
