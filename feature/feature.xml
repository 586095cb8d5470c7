<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.howdah.feature" label="Howdah" version="0.1.0.qualifier" provider-name="Howdah">
  <description>Write Hadoop MapReduce jobs, run them locally or on a cluster, and read their output.</description>
  <license url="https://www.apache.org/licenses/LICENSE-2.0">Apache License, Version 2.0</license>
  <plugin id="org.howdah.core" version="0.0.0"/>
  <plugin id="org.howdah.ui" version="0.0.0"/>
</feature>
