#!/bin/sh
# Unpacks Debian's source of each package into FOLDER/PACKAGE, for a build for another machine. It keeps its own lists,
# so it needs no root and leaves apt's as they are.
# Usage: fetch-sources.sh FOLDER PACKAGE...
set -eu

mkdir -p "$1"
cd "$1"
shift
apt_get() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

for package; do
    [ ! -d "$package" ] || continue
    if [ ! -f apt/updated ]; then
        mkdir -p apt/lists/partial apt/cache
        # The release's own archive, as the system has it, without its updates.
        # shellcheck disable=SC2016,SC1091 # apt fills these in
        apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Component: main' |
            grep " $(. /etc/os-release && echo "$VERSION_CODENAME") main$" | head -n 1 >apt/sources.list
        apt_get update
        touch apt/updated
    fi
    apt_get source --download-only "$package"
    rm -rf unpacking
    dpkg-source --no-check --extract "$package"_*.dsc unpacking >/dev/null
    mv unpacking "$package"
done
