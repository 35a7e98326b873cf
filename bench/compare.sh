#!/usr/bin/env bash
# Times the whole tick on one thread beside DetourCrowd's movement alone, and then the work of a changing map.
# DetourCrowd runs before and after each battle, and the median of three rounds is shown, since machines drift.
set -euo pipefail
export LC_ALL=C
myriad=${MYRIAD:-build/release/myriad}
build=$(dirname "$myriad")
cmake -B "$build" -DMYRIAD_BENCH=ON --log-level=WARNING >/dev/null
cmake --build "$build" --target bench_detour_crowd bench_nav >/dev/null

# Prints the ratio first, for sorting.
round() {
    local before battle after
    before=$("$build/bench/bench_detour_crowd")
    battle=$("$myriad" bench --units "$1" --threads 1 --json)
    after=$("$build/bench/bench_detour_crowd")
    jq -r --argjson peer "$(((before + after) / 2))" \
        '[$peer / .ns_per_unit, .units, .ms_per_tick, .ms_worst, .ns_per_unit, $peer] | @tsv' <<<"$battle"
}

printf '%8s %10s %10s %10s %12s %7s\n' units 'ms a tick' 'worst ms' 'ns a unit' DetourCrowd ratio
for units in 2768 16384 65536; do
    for _ in 1 2 3; do round $units; done | sort -n |
        awk 'NR == 2 { printf "%8d %10.2f %10.2f %10.0f %12d %6.1fx\n", $2, $3, $4, $5, $6, $1 }'
done
echo
"$build/bench/bench_nav" "$@"
