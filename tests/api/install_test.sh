#!/bin/sh
# Installs into a scratch prefix, and builds and runs an example against it in each way that the manual gives.
# Usage: install_test.sh SOURCE_FOLDER BUILD_FOLDER COMPILER
set -eu
examples=$1/examples
build=$2
cc=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "error: $1" >&2
    exit 1
}

# It must use the installed game, and so must miss it.
finds_game_in() {
    "$2" "$examples/outnumbered.level" | grep -q '^Searching wins' || fail "$2 did not play"
    mv "$1/lib/myriad/game" hidden
    "$2" "$examples/outnumbered.level" 2>&1 | grep -q "/lib/myriad/game: error" || fail "$2 used another game"
    mv hidden "$1/lib/myriad/game"
}

prefix=$scratch/prefix
cmake --install "$build" --prefix "$prefix" >/dev/null

declared=$(grep -o 'myr_[a-z_]*(' "$prefix/include/myriad/myriad.h" | tr -d '(' | sort -u)
exported() { nm --defined-only --extern-only "$@" | awk 'NF == 3 { print $3 }' | sort; }
[ "$(exported -D "$prefix/lib/libmyriad.so")" = "$declared" ] || fail "libmyriad.so's names are not the header's"
[ "$(exported "$prefix/lib/libmyriad.a")" = "$declared" ] || fail "libmyriad.a's names are not the header's"

cmake -S "$examples" -B found -G Ninja -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_C_COMPILER="$cc" >/dev/null
cmake --build found >/dev/null
finds_game_in "$prefix" found/example_search

export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
# shellcheck disable=SC2046 # flags are words
"$cc" "$examples/search.c" $(pkg-config --cflags --libs --static myriad | sed 's/-lmyriad/-l:libmyriad.a/') -o static
finds_game_in "$prefix" ./static

mv "$prefix" moved
export PKG_CONFIG_PATH="$scratch/moved/lib/pkgconfig"
# shellcheck disable=SC2046
"$cc" -std=c99 -Wall -Wextra -pedantic -Werror "$examples/search.c" $(pkg-config --cflags --libs myriad) -o shared
finds_game_in moved ./shared

if command -v c++ >/dev/null; then
    printf '#include <myriad/myriad.h>\n#include <cstdio>\nint main() { std::puts(myr_version()); }\n' >version.cpp
    # shellcheck disable=SC2046
    c++ -Wall -pedantic -Werror version.cpp $(pkg-config --cflags --libs myriad) -o version
    [ "$(./version)" = "$(pkg-config --modversion myriad)" ] || fail "the versions differ"
fi
