#!/bin/sh
# Builds the fuzz targets, and runs each of those named, or all, for so many seconds. See docs/fuzzing.md.
# Usage: fuzz.sh SECONDS [TARGET...]
set -eu
cd "$(dirname "$0")/.."

case ${1:-} in
'' | *[!0-9]* | 0)
    echo "Usage: $0 SECONDS [TARGET...]" >&2
    exit 2
    ;;
esac
seconds=$1
shift

tools/install-packages.sh build graphics fuzz
# Tracing comparisons would slow every tick, and the targets get past names and hashes by themselves.
cmake -B build/fuzz --preset debug --log-level=WARNING -DCMAKE_C_COMPILER=clang -DMYRIAD_WINDOW=OFF \
    -DMYRIAD_SANITIZE=address,undefined,fuzzer-no-link \
    -DMYRIAD_FLAGS='-fno-sanitize-coverage=trace-cmp,indirect-calls -gline-tables-only' >/dev/null
cmake --build build/fuzz --target fuzzer >&2
fuzzer=build/fuzz/tests/fuzz/fuzzer

# shellcheck disable=SC2046 # one word for each target
[ $# -gt 0 ] || set -- $($fuzzer)
export UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS=handle_abort=1:quarantine_size_mb=16:malloc_context_size=4:allocator_release_to_os_interval_ms=-1
status=0
for target; do
    work=build/fuzz/work/$target
    mkdir -p "$work/corpus"
    if $fuzzer --target="$target" --seeds="$work/corpus" -max_total_time="$seconds" -timeout=10 -len_control=0 -entropic=0 \
        -dict=tests/fuzz/words.dict -artifact_prefix="$work/" "$work/corpus" "tests/fuzz/corpus/$target" \
        >"$work/log" 2>&1; then
        echo "$target: $(grep DONE "$work/log")"
    else
        tail -n 60 "$work/log" >&2
        echo "$target: failed; see $work/log"
        status=1
    fi
done
exit $status
