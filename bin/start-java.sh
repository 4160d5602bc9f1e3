# Sourced by the commands in this folder, with $rempi_self set to their own real path.
rempi_home=${rempi_self%/*/*}

# In an ASCII locale a JVM cannot name a file with any other letter. Change as little as cures that.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
  if [ "$(LC_CTYPE=C.UTF-8 locale charmap 2>&1)" = UTF-8 ]; then
    export LC_CTYPE=C.UTF-8
  else
    export LC_ALL=C.UTF-8
  fi
fi

rempi_cli=$rempi_home/lib/rempi-cli.jar
if [ -f "$rempi_home/pom.xml" ]; then
  rempi_cli=$rempi_home/rempi-cli/target/rempi-cli.jar
  for rempi_jar in rempi-cli/target/rempi-cli.jar rempi-agent/jar/target/rempi-agent.jar \
    test-apps/mpj/target/mpj-examples.jar mpi-libraries/mpj-express/target/mpj-home/lib/mpj.jar; do
    [ ! -f "$rempi_home/$rempi_jar" ] || continue
    echo "rempi: building in $rempi_home (first use only)" >&2
    (cd "$rempi_home" && mvn -q -Dquick -DskipTests package) </dev/null >&2 || {
      echo "rempi: the build failed. It needs Maven and JDK 17 or later." >&2
      exit 2
    }
    break
  done
fi

# Usage: start_java JAVA_ARGUMENT...
# With the quick compiler only, which leaves the cores to the job, unless $rempi_tier says otherwise.
start_java() {
  exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" "-XX:TieredStopAtLevel=${rempi_tier:-1}" -XX:-UsePerfData \
    -Dsun.misc.unsafe.memory.access=allow "-Drempi.home=$rempi_home" "$@"
}
