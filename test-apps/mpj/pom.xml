<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>rempi</groupId>
    <artifactId>rempi</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>test-apps-mpj</artifactId>
  <description>Ordinary MPJ Express programs: examples, and the subjects of the end-to-end tests</description>

  <dependencies>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>rempi-agent-hooks</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>mpj-express</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <!-- MPJ rewrites "mpj.jar" wherever it stands in a class path. -->
    <finalName>mpj-examples</finalName>
  </build>
</project>
