#!/usr/bin/env bash
# Plays two hard opponents with massive armies, and fails unless each has had 10,000 soldiers at once within 15 minutes
# and the match is won within an hour. A seed takes some minutes.
set -euo pipefail
if [[ $# -lt 2 ]]; then
    echo "usage: $0 LEVEL SEED..." >&2
    exit 2
fi
myriad=${MYRIAD:-build/release/myriad} level=$1
shift
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

status=0
for seed; do
    result=$("$myriad" run "$level" --option armies=massive --players ai:hard,ai:hard --seed "$seed" --seconds 900 \
        --json --save "$folder/match.save")
    armies=$(jq -c '[.players[].peak_army]' <<<"$result")
    [[ $(jq .winner <<<"$result") != null ]] || result=$("$myriad" run "$folder/match.save" --seconds 2700 --json)
    jq -r --arg seed "$seed" --arg armies "$armies" \
        '"seed \($seed): armies \($armies) by 15 minutes; winner \(.winner) at \(.ticks / 180 | round / 10) minutes"' \
        <<<"$result"
    jq -e --argjson armies "$armies" '.winner and ($armies | min >= 10000)' <<<"$result" >/dev/null || status=1
done
exit $status
