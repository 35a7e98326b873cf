#!/usr/bin/env bash
# On a machine with a graphics card: a million fighting units on the GPU and on all cores, and then the frames.
# Fails unless the two give one checksum. Flags go to the battles, as in `gpu.sh --units 65536`.
set -euo pipefail
myriad=${MYRIAD:-build/release/myriad}

battle() {
    "$myriad" bench --units 1048576 --side 2048 --ticks 300 --json "$@"
}

gpu=$(battle --kernel gpu "$@")
cpu=$(battle --kernel simd "$@")
printf '%s\n' "$gpu" "$cpu"
"$myriad" bench --render --json
[[ $gpu == *'"kernel": "gpu"'* ]] || { echo "error: the GPU did not last the battle" >&2 && exit 1; }
[[ $(grep -o '"checksum": "[^"]*"' <<<"$gpu$cpu" | uniq | wc -l) == 1 ]] ||
    { echo "error: the checksums differ" >&2 && exit 3; }
