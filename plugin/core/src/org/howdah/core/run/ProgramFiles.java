package org.howdah.core.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.howdah.core.jar.JobContents;

/**
 * A program's own files, without Hadoop's.
 *
 * @param classPath what the driver loads
 * @param contents what a cluster's tasks need of that
 * @param classFolderBySource where the compiler copies each source folder's resources
 */
public record ProgramFiles(List<Path> classPath, JobContents contents, Map<Path, Path> classFolderBySource) {}
