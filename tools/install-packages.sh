#!/bin/sh
# Installs whichever packages of the given groups in packages.txt are missing.
# Usage: install-packages.sh GROUP...
set -eu

list=$(dirname "$0")/packages.txt
wanted=
for group; do
    packages=$(awk -v group="$group" '$1 == group { $1 = ""; printf "%s", $0 }' "$list")
    if [ -z "$packages" ]; then
        echo "$list has no group called $group" >&2
        exit 2
    fi
    wanted=$wanted$packages
done

# Another system's packages have other names, so the build goes on, and CMake stops at what it cannot find.
if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed for you. Myriad needs the equivalents of:$wanted" >&2
    exit 0
fi

missing=
for package in $wanted; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "Packages are missing, and there is no sudo. As root, run: apt-get install$missing" >&2
        exit 1
    fi
    as_root=sudo
fi

echo "Installing$missing" >&2
# One unreachable repository fails the update, though the packages may all come from the others.
$as_root apt-get update -qq || true
# shellcheck disable=SC2086 # one word for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
