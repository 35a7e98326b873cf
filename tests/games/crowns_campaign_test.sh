#!/usr/bin/env bash
# Each mission of Crowns is passed by its solution and not by standing still, and the hero carries his levels over.
# Usage: crowns_campaign_test.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
cd "$(dirname "$0")/../../games/crowns"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

fail() {
    echo "crowns: error: $1" >&2
    exit 1
}

level=0
for mission in 1-burning-vale 2-harrowgate 3-narrows; do
    # The hero's health, a second in, shows the level that he came with.
    "$program" run $mission --seconds 1 --threads 1 --profile "$scratch/profile" --trace "$scratch/trace" >/dev/null
    health=$(awk -F, '$4 == "hero" { health = $8 } END { print health }' "$scratch/trace")
    ((health == 240 + 30 * level)) || fail "a hero of level $level begins $mission with $health health"

    said=$("$program" run $mission --players scripts/solutions/$mission.lua --must-win --seconds 1200 --threads 1 \
        --profile "$scratch/profile" 2>&1) || fail "$said"
    before=$level
    level=$(sed -n 's/.*level = \([0-9]*\).*/\1/p' "$scratch/profile")
    ((level > before)) || fail "the hero gained no level in $mission"
done

said=$("$program" run 2-harrowgate --seconds 1200 --threads 1)
[[ $said == *"failed: Harrowgate has fallen"* ]] || fail "standing still should lose Harrowgate: $said"
