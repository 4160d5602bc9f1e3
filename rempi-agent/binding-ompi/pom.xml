<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>rempi</groupId>
    <artifactId>rempi</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>rempi-agent-binding-ompi</artifactId>
  <description>Translates the calls of Open MPI's Java bindings for the core</description>

  <dependencies>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>rempi-agent-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>rempi-agent-hooks</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
