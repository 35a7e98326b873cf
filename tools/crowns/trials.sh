#!/usr/bin/env bash
# Plays two controllers against each other in Crowns, and counts who wins, how soon, and what the traces show.
# Every four seeds go through each pairing of start, controller and faction. It needs jq.
# The LEVEL `random` is a new generated map for every four seeds, and `random:islands` one of that land.
# With FIRST, it begins at that seed. It prints a line for each match as it ends.
set -euo pipefail
if [[ $# -lt 4 ]]; then
    echo "usage: $0 LEVEL CONTROLLER CONTROLLER LAST [FIRST]" >&2
    exit 2
fi
level=$1 first=$2 second=$3 seeds=$4
myriad=${MYRIAD:-build/release/myriad} game=$(dirname "$0")/../../games/crowns
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

for seed in $(seq "${5:-1}" "$seeds"); do
    players=$first,$second factions=highlands,steppe
    ((seed % 2)) || factions=steppe,highlands
    ((seed / 2 % 2 == 0)) || players=$second,$first
    if [[ $1 == random || $1 == random:* ]]; then
        level=$scratch/random.level land=any
        [[ $1 == random ]] || land=${1#random:}
        "$myriad" generate --game "$game" --land "$land" --seed $(((seed + 3) / 4)) -o "$level" >/dev/null
    fi
    "$myriad" run "$level" --game "$game" --seed "$seed" --players "$players" --factions $factions --threads 1 \
        --seconds 3660 --json --trace "$scratch/trace" --every 1800 | tee -a "$scratch/results" |
        jq -r --arg seed "$seed" '.winner as $winner | [.players[] | select(.player == $winner) | .controller, .faction]
            as $who | "seed \($seed): \($who | join(" ")) in \(.ticks / 1800 | round) minutes"'
    awk -F, 'NR > 1 && $3 > 0 && !seen[$4]++ { print $4 }' "$scratch/trace" >>"$scratch/types"
done

jq -rs '
    def tally(what): group_by(.)[] | "\(what) \(.[0]): \(length)";
    [.[] | .winner as $winner | .players[] | select(.player == $winner)] as $winners
    | "matches: \(length), won: \($winners | length)",
      ($winners | map(.controller) | tally("won by")),
      ($winners | map(.faction) | tally("won by")),
      ($winners | map(.player) | tally("won from start")),
      "minutes: \(map(.ticks / 1800 | round) | sort | join(" "))"' "$scratch/results"
echo "matches with each type: $(sort "$scratch/types" | uniq -c | awk '{ printf "%s%s %d", (NR > 1 ? ", " : ""), $2, $1 }')"
