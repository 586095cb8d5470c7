package org.howdah.protocol;

/** Operations on one target. Paths are URIs. An empty user is the one who is logged in. */
public interface Bridge extends FileService, CopyService, ReadService, ClusterService, JobService {}
