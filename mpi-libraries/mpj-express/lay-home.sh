#!/bin/sh
# Lays MPJ Express in TARGET/mpj-home and its classes in TARGET/classes. Needs no root.
# Usage: lay-home.sh TARGET JAR_TOOL
set -eu
target=$1
jar_tool=$2
home=$target/mpj-home
[ ! -e "$home/complete" ] || exit 0

work=$target/download
rm -rf "$home" "$work"
mkdir -p "$home/lib" "$home/conf" "$home/logs" "$target/classes" "$work/lists/partial" "$work/cache"

private_apt() {
  apt-get -qq -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
    -o APT::Sandbox::User="$(id -un)" -o Acquire::Languages=none "$@"
}

download_packages() (
  cd "$work"
  # An unrelated source that is down must not stop the build; a missing package does, below.
  private_apt update || true
  private_apt download libmpj-java liblog4j1.2-java libcommons-io-java libcommons-codec-java libcommons-cli-java
)

if command -v apt-get >/dev/null && download_packages; then
  for package in "$work"/*.deb; do dpkg -x "$package" "$work/root"; done
  for jar in "$work"/root/usr/share/mpj/lib/*.jar; do
    [ ! -L "$jar" ] || cp -L "$jar" "$home/lib/"
  done
  # MPJ's manifests expect these beside its own jars, where Debian does not put them.
  for name in log4j-1.2 commons-io commons-codec commons-cli; do
    cp -L "$work/root/usr/share/java/$name.jar" "$home/lib/"
  done
  cp "$work"/root/etc/mpj/mpjexpress.conf "$home/conf/"
elif [ -f "${MPJ_HOME:-}/lib/mpj.jar" ]; then
  cp -L "$MPJ_HOME"/lib/*.jar "$home/lib/"
  cp "$MPJ_HOME/conf/mpjexpress.conf" "$home/conf/"
else
  echo "MPJ Express 0.44 is missing: apt could not get libmpj-java, and MPJ_HOME has no lib/mpj.jar." >&2
  echo "Unpack MPJ Express 0.44, set MPJ_HOME to its folder, and build again." >&2
  exit 1
fi

(cd "$target/classes" && "$jar_tool" xf "$home/lib/mpj.jar" mpi mpjbuf mpjdev xdev)
rm -rf "$work"
touch "$home/complete"
