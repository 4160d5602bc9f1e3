<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>agent</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>rempi:rempi-agent-hooks</include>
      </includes>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>rempi/**</include>
        </includes>
      </unpackOptions>
    </dependencySet>
    <!-- Under private/, no class loader but the agent's own finds these. -->
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <excludes>
        <exclude>rempi:rempi-agent-hooks</exclude>
      </excludes>
      <outputDirectory>private</outputDirectory>
      <unpack>true</unpack>
      <unpackOptions>
        <excludes>
          <exclude>META-INF/**</exclude>
          <exclude>module-info.class</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
