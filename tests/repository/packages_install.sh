#!/bin/sh
# Runs the package installer on a PATH of stand-ins, so that it can install nothing.
set -eu
installer=$(realpath "$(dirname "$0")/../../tools/install-packages.sh")
bin=$(mktemp -d)
trap 'rm -rf "$bin"' EXIT
for tool in awk dirname env grep; do ln -s "$(command -v $tool)" "$bin"; done

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$bin/$1"
    chmod +x "$bin/$1"
}

# Usage: expect STATUS PATTERN_OF_OUTPUT GROUP
expect() {
    status=0
    said=$(PATH=$bin "$installer" "$3" 2>&1) || status=$?
    # shellcheck disable=SC2254 # a pattern
    case $status:$said in
    $1:$2) ;;
    *) echo "expected $1:$2, but got $status:$said" && exit 1 ;;
    esac
}

expect 0 'This is not Debian*g++ librecast-dev*' bench
expect 2 '*no group called bnech' bnech

stand_in apt-get 'echo "apt-get $*"'
stand_in dpkg-query 'echo installed'
expect 0 '' bench

stand_in dpkg-query 'case "$*" in *librecast-dev) echo not-installed ;; *) echo installed ;; esac'
stand_in id 'echo 0'
expect 0 '*apt-get install*recommends librecast-dev' bench
stand_in id 'echo 1000'
expect 1 '*no sudo*apt-get install librecast-dev' bench
stand_in sudo 'echo "sudo $*"'
expect 0 '*sudo env*apt-get install*recommends librecast-dev' bench
