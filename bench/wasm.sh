#!/usr/bin/env bash
# Times the whole tick as WebAssembly under Node, beside the native one on one thread. Shows the median of five rounds.
# Needs `make web`.
set -euo pipefail
export LC_ALL=C
cmake --build build/web --target myriad >/dev/null

ms_per_tick() {
    "$@" bench --units 16384 --threads 1 --json | jq .ms_per_tick
}

for _ in 1 2 3 4 5; do
    echo "$(ms_per_tick "${MYRIAD:-build/release/myriad}") $(ms_per_tick node --no-experimental-fetch build/web/myriad.js)"
done | awk '{ printf "%.2f times: %.2f ms a tick, and natively %.2f\n", $2 / $1, $2, $1 }' | sort -n | sed -n 3p
