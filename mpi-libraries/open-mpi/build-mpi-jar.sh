#!/bin/sh
# Builds TARGET/mpi.jar for the Open MPI of this machine, and unpacks it in TARGET/classes.
# Needs no root. Where that cannot be done it says why, and lets the build go on.
# Usage: build-mpi-jar.sh TARGET JDK_BIN [WHAT_TO_ADD_THEN]
set -eu
target=$1
jdk=$2
consequence=${3:-}
work=$target/download
mkdir -p "$target/classes"

skip() {
  rm -rf "$work" "$target/mpi.jar"
  echo "There is no mpi.jar: $1 $consequence" >&2
  exit 0
}

private_apt() {
  apt-get -qq -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
    -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/sources" \
    -o APT::Sandbox::User="$(id -un)" -o Acquire::Languages=none "$@"
}

# Asks the machine's own mirrors for source packages, which few machines are set up to do.
download_source() (
  cd "$work"
  cat /etc/apt/sources.list /etc/apt/sources.list.d/*.list 2>/dev/null |
    sed -n 's/^deb /deb-src /p' >sources.list
  for file in /etc/apt/sources.list.d/*.sources; do
    [ ! -f "$file" ] || sed 's/^Types:.*/Types: deb-src/' "$file" >"sources/${file##*/}"
  done
  # An unrelated source that is down must not stop the build; a missing package does, below.
  private_apt update 2>/dev/null || true
  private_apt source --download-only openmpi &&
    tar xf openmpi_"$version"*.orig.tar.* --strip-components=1 --wildcards '*/ompi/mpi/java/java'
)

command -v ompi_info >/dev/null || skip "Open MPI is not installed."
version=$(ompi_info --parsable | sed -n 's/^ompi:version:full://p')
libdir=$(ompi_info --parsable --path libdir | sed -n 's/^path:libdir://p')
[ -e "$libdir/libmpi_java.so" ] || skip "this Open MPI has no $libdir/libmpi_java.so."

# A cluster has several installations, and a jar fits only its own.
if [ -f "$target/mpi.jar" ] && [ "$(cat "$target/built-for" 2>/dev/null)" = "$version $libdir" ]; then
  exit 0
fi
rm -rf "$work" "$target/classes/mpi"
mkdir -p "$work/lists/partial" "$work/cache" "$work/sources" "$work/classes"

if [ -f "$libdir/mpi.jar" ]; then
  cp "$libdir/mpi.jar" "$work/mpi.jar"
else
  if [ -z "${OMPI_SOURCE:-}" ]; then
    command -v apt-get >/dev/null && download_source ||
      skip "apt could not get the source of Open MPI $version, and OMPI_SOURCE is not set."
  fi
  [ -x "$jdk/javac" ] || skip "compiling it takes a JDK, and $jdk has no javac."
  "$jdk/javac" -nowarn --release 17 -encoding UTF-8 -d "$work/classes" \
    "${OMPI_SOURCE:-$work}"/ompi/mpi/java/java/*.java
  "$jdk/jar" cf "$work/mpi.jar" -C "$work/classes" mpi
fi

(cd "$target/classes" && "$jdk/jar" xf "$work/mpi.jar" mpi)
echo "$libdir" >"$target/library-path"
echo "$version $libdir" >"$target/built-for"
mv "$work/mpi.jar" "$target/mpi.jar"
rm -rf "$work"
