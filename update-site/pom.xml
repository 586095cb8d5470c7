<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.howdah</groupId>
    <artifactId>howdah-plugin</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../plugin</relativePath>
  </parent>
  <artifactId>howdah-update-site</artifactId>
  <packaging>eclipse-repository</packaging>

  <build>
    <finalName>howdah-update-site</finalName>
  </build>
</project>
