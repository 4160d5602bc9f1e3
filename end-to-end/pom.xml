<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>rempi</groupId>
    <artifactId>rempi</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>end-to-end</artifactId>
  <description>Tests that run bin/ on the real MPI libraries</description>

  <dependencies>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>rempi-agent</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>rempi-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>test-apps-mpj</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>mpj-express</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>test-apps-ompi</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>rempi</groupId>
      <artifactId>rempi-dist</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- This JVM only waits for others, so compiling it well would be wasted. -->
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED</argLine>
          <systemPropertyVariables>
            <rempi.home>${project.basedir}/..</rempi.home>
            <rempi.version>${project.version}</rempi.version>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <!-- These tests run the jars, which "mvn test" does not build. -->
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
