<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.howdah</groupId>
    <artifactId>howdah</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <!-- The parent of all that Tycho builds. -->
  <artifactId>howdah-plugin</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>core</module>
    <module>ui</module>
    <module>../feature</module>
    <module>../update-site</module>
    <module>../update-site/ide</module>
    <!-- Last, since it also tests the command line and the update site. -->
    <module>tests</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-maven-plugin</artifactId>
        <version>${tycho.version}</version>
        <extensions>true</extensions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <executionEnvironment>JavaSE-17</executionEnvironment>
          <pomDependencies>ignore</pomDependencies>
          <target>
            <file>${root}/eclipse.target</file>
          </target>
        </configuration>
      </plugin>
    </plugins>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.eclipse.tycho</groupId>
          <artifactId>tycho-compiler-plugin</artifactId>
          <version>${tycho.version}</version>
          <executions>
            <execution>
              <id>default-compile</id>
              <configuration>
                <useProjectSettings>false</useProjectSettings>
                <showWarnings>true</showWarnings>
                <failOnWarning>true</failOnWarning>
                <compilerArgs>
                  <arg>-properties</arg>
                  <arg>${root}/config/compiler.prefs</arg>
                </compilerArgs>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
