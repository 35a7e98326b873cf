#!/bin/sh
# Makes the Debian package, and looks into it.
# Usage: package_test.sh BUILD_FOLDER
set -eu
[ -f /etc/debian_version ] || exit 77
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "error: $1" >&2
    exit 1
}

cpack --config "$1/CPackConfig.cmake" -B . -D CPACK_DEBIAN_COMPRESSION_TYPE=none
for needed in libsdl2 libvulkan1 mesa-vulkan-drivers; do
    dpkg-deb --field myriad_*.deb Depends | grep -q $needed || fail "it does not depend on $needed"
done

dpkg-deb --extract myriad_*.deb .
usr/bin/myriad run duel --seconds 1 --json | grep -q '"ticks": 30,' || fail "it does not run"
for file in usr/lib/myriad/myriad usr/lib/libmyriad.so usr/lib/libmyriad.a; do
    sections=$(readelf --sections $file)
    case $sections in *.debug_info*) fail "$file is not stripped" ;; esac
done
strings usr/lib/libmyriad.a | grep -qx /usr/lib/myriad/game || fail "the static library looks for the game elsewhere"
