#!/usr/bin/env bash
# Times the whole tick on one thread beside DetourCrowd's movement alone, and then the work of a changing map.
# DetourCrowd runs before and after each battle, and the median of three rounds is shown, since machines drift.
# With CHART=FILE it goes on to a million units, which takes minutes, and draws the results as SVG.
set -euo pipefail
export LC_ALL=C
myriad=${MYRIAD:-build/release/myriad}
build=$(dirname "$myriad")
cmake -B "$build" -DMYRIAD_BENCH=ON --log-level=WARNING >/dev/null
cmake --build "$build" --target bench_detour_crowd bench_nav >/dev/null

# Usage: round UNITS FLAG... prints the ratio first, for sorting.
round() {
    local before battle after
    before=$("$build/bench/bench_detour_crowd")
    battle=$("$myriad" bench --units "$@" --threads 1 --json)
    after=$("$build/bench/bench_detour_crowd")
    echo "$battle" >>"$build/bench/battles.json"
    jq -r --argjson peer "$(((before + after) / 2))" \
        '[$peer / .ns_per_unit, .units, .ms_per_tick, .ms_worst, .ns_per_unit, $peer, .peak_mb] | @tsv' <<<"$battle"
}

rounds() {
    for units in 2768 16384 65536; do
        for _ in 1 2 3; do round $units; done | sort -n | sed -n 2p
    done
    [[ -z ${CHART:-} ]] || { round 262144 && round 1048576 --side 2048; }
}

rm -f "$build/bench/battles.json"
printf '%8s %10s %10s %10s %12s %7s %8s\n' units 'ms a tick' 'worst ms' 'ns a unit' DetourCrowd ratio 'peak MB'
rounds | tee "$build/bench/rounds.tsv" |
    awk '{ printf "%8d %10.2f %10.2f %10.0f %12d %6.1fx %8.0f\n", $2, $3, $4, $5, $6, $1, $7 }'
[[ -z ${CHART:-} ]] || awk -f "$(dirname "$0")/chart.awk" "$build/bench/rounds.tsv" >"$CHART"
echo
"$build/bench/bench_nav" "$@"
