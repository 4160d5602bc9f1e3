<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>rempi</groupId>
    <artifactId>rempi</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>test-apps-ompi</artifactId>
  <description>Ordinary Open MPI programs: examples, and the subjects of the end-to-end tests</description>

  <dependencies>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>open-mpi</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>ompi-examples</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <!-- Without mpi.jar there is nothing to compile against. A profile would look too early. -->
            <phase>generate-sources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <exportAntProperties>true</exportAntProperties>
              <target>
                <condition property="maven.main.skip">
                  <not>
                    <available file="${project.basedir}/../../mpi-libraries/open-mpi/target/mpi.jar"/>
                  </not>
                </condition>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
