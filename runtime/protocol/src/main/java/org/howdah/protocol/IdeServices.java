package org.howdah.protocol;

/** All that a driver may ask of the IDE. Each kind of run answers its own part. */
public interface IdeServices extends DriverHost, TrialHost, SpareHost {}
