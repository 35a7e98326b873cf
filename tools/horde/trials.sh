#!/usr/bin/env bash
# Plays a level of Horde over several seeds, with the scripted defence and with a colony that does nothing.
# Usage: tools/horde/trials.sh PROGRAM [LEVEL [SEEDS [FLAG...]]]
set -euo pipefail
program=$(realpath "$1")
level=${2:-holdout}
seeds=${3:-5}
cd "$(dirname "$0")/../../games/horde"

for ((seed = 1; seed <= seeds; seed++)); do
    for player in scripts/bots/warden.lua none; do
        result=$("$program" run "$level" --seed "$seed" --players "$player" "${@:4}")
        echo "seed $seed, $(basename "$player" .lua): $(sed -n 's/^mission *//p' <<<"$result")"
    done
done
