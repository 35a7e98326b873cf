#!/bin/sh
# Shows each of the repository's checks an error that it must report, and a near miss that it must let through.
# Usage: checks_can_fail.sh C_COMPILER
set -eu
compiler=$1
here=$(realpath "$(dirname "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Usage: refuses MESSAGE CHECK ARGUMENT...
refuses() {
    message=$1
    shift
    if "$@" >said 2>&1 || ! grep -qF -- "$message" said; then
        echo "expected '$message' from: $*"
        cat said
        exit 1
    fi
}

includes() {
    rm -rf src
    mkdir -p "src/$1"
    printf '\n%s\n' "$2" >"src/$1/file.c"
    "$here/check_includes.sh" "$here/layers.txt" src
}

includes sim/kernels '#include "nav/regions.h"'
includes cli '#include "render/scene.h"'
refuses 'sim/kernels/file.c:2: error: sim may not include os/clock.h' includes sim/kernels '#include "os/clock.h"'
refuses 'render may not include sim/world.h' includes render ' #  include <sim/world.h>'
refuses 'base may not include map/grid.h' includes base '#include "map/grid.h"'
refuses 'must be named from src/' includes nav '#include "../sim/world.h"'
refuses 'misc is not in the table' includes misc '#include "base/arena.h"'

floats() {
    printf '%b\n' "$1" >file.c
    awk -f "$here/../../cmake/float_ban.awk" file.c
}

floats '/* a float,\n 0.5 */ int doubled = 0x1e5 + a1.e + v[1].x; // 2.5\nchar *s = "1.5 \\" double", c = '"'.';"
floats '#include <immintrin.h>\n__m256i sum = _mm256_add_epi32(a, b);'
refuses 'file.c:2: error' floats '/* fine */\ndouble a; /* fine */'
for error in 'float a;' 'a = b * 0.5;' 'a = .5f;' 'a = 1e3;' 'a = 0x1p4;' '#include <math.h>' 'a = atof(b);' \
    'a = __builtin_sqrt(b);' 'a = _mm256_sqrt_ps(b);' 'float32x4_t a;' '#define HALF 0.5'; do
    refuses 'is floating point' floats "$error"
done

symbols() {
    printf '#include <%s.h>\n' stdio stdlib string time >file.c
    printf '%s\n' "$1" >>file.c
    "$compiler" -c file.c
    "$here/check_symbols.sh" file.o
}

symbols 'const char *const NAMES[] = {"a"}; size_t f(int i) { return strlen(NAMES[i]); }'
refuses 'counter is a mutable global' symbols 'int counter = 1;'
refuses 'is a mutable global' symbols 'int f(void) { static int calls; return ++calls; }'
refuses 'is a mutable global' symbols '_Thread_local int cache;'
refuses 'calls rand' symbols 'int f(void) { return rand(); }'
refuses 'calls clock' symbols 'long f(void) { return clock(); }'
refuses 'calls fopen' symbols 'FILE *f(void) { return fopen("a", "r"); }'
