<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>rempi</groupId>
    <artifactId>rempi</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>rempi-dist</artifactId>
  <packaging>pom</packaging>
  <description>Packs the archive that users install</description>

  <!-- These only put the module after those whose files it packs. -->
  <dependencies>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>rempi-agent</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>rempi-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>test-apps-mpj</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-Drempi.home=${project.basedir}/..</argument>
                <argument>-jar</argument>
                <argument>../rempi-cli/target/rempi-cli.jar</argument>
                <argument>completion</argument>
              </arguments>
              <outputFile>${project.build.directory}/rempi.bash</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>rempi-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <tarLongFileMode>posix</tarLongFileMode>
              <descriptors>
                <descriptor>assembly.xml</descriptor>
              </descriptors>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
